<template>
  <div>
    <button id="mark" v-mark="count" @click="count++">Mark</button>
    <Told />
  </div>
</template>

<script>
import Told from './Told.vue'

export default { components: { Told }, data: () => ({ count: 0 }) }
</script>
