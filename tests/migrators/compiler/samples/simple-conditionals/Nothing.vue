<template>
  <hr v-if="shown" />
</template>

<script>
export default { props: ['shown'] }
</script>
