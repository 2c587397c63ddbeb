<template>
  <div>
    <Trees v-if="isShown" />
    <Told />
    <button id="toggle" @click="isShown = !isShown">Toggle</button>
  </div>
</template>

<script>
import Told from './Told.vue'
import Trees from './Trees.vue'

export default { components: { Told, Trees }, data: () => ({ isShown: true }) }
</script>
