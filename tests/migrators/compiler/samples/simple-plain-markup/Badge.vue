<template>
  <b class="badge"><slot /></b>
</template>

<script>
export default { name: 'the-badge' }
</script>

<style scoped>
.badge { color: teal; }
</style>
