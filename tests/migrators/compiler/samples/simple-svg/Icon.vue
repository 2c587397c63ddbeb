<template>
  <g aria-hidden="true"><use :xlink:href="'#' + name" /></g>
</template>

<script>
export default { props: { name: String } }
</script>
