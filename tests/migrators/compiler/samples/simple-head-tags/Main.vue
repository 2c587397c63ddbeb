<template>
  <div>
    <meta name="author" content="The nursery">
    <title v-if="isShown">A page that was pasted in</title>
    <link rel="help" href="/help">
    <svg width="9" height="9"><title>A dot</title></svg>
    <button @click="isShown = !isShown">{{ isShown }}</button>
  </div>
</template>

<script>
export default { data: () => ({ isShown: true }) }
</script>
