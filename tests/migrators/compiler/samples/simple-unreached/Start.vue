<template>
  <p>Start, at step {{ $store.state.step }} <plate /></p>
</template>

<script>
import { Plate } from './parts'

export default {
  components: { Plate },
  beforeCreate() {
    this.$store.commit('reach', 1)
  },
}
</script>
