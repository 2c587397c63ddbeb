<template>
  <i>{{ label }}</i>
</template>

<script>
export default { props: ['label'] }
</script>
