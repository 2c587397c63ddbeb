<template>
  <div>
    <keep-alive include="Late"><late v-if="shown" /></keep-alive>
    <button id="toggle" @click="shown = !shown">Toggle</button>
  </div>
</template>

<script>
export default { components: { Late: () => import('./Late.vue') }, data: () => ({ shown: true }) }
</script>
