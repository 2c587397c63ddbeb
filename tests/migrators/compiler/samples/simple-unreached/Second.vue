<template>
  <p>Second <echo /></p>
</template>

<script>
import { Echo } from './parts'

export default {
  components: { Echo },
  data: () => ({ word: 'heard' }),
  beforeCreate() {
    this.$store.commit('reach', 2)
  },
}
</script>
