<template>
  <div>
    <template v-if="shown"><loader :id="id" /><ticker /><early /></template>
    <button id="next" @click="id++">Next</button><button id="hide" @click="shown = false">Hide</button>
  </div>
</template>

<script>
import Early from './Early.vue'
import Loader from './Loader.vue'
import Ticker from './Ticker.vue'

export default { components: { Early, Loader, Ticker }, data: () => ({ id: 1, shown: true }) }
</script>
