<template>
  <section id="vue-loading-overlay">
    <button id="show" @click="isBusy = true">Load</button>
    <loading :active.sync="isBusy" can-cancel><b>Wait</b></loading>
  </section>
</template>

<script>
import Loading from 'vue-loading-overlay'
import 'vue-loading-overlay/dist/vue-loading.css'

export default {
  components: { Loading },
  data: () => ({ isBusy: false }),
}
</script>
