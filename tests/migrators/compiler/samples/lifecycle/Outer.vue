<template>
  <p>{{ n }} <inner :n="n" /></p>
</template>

<script>
import Inner from './Inner.vue'
import { log } from './log'

export default {
  components: { Inner },
  props: ['n'],
  data: () => ({ ready: true }),
  beforeCreate() { log('outer beforeCreate') },
  created() {
    log('outer created', this.ready)
    this.$once('hook:beforeDestroy', () => log('outer cleans up'))
  },
  beforeMount() { log('outer beforeMount') },
  mounted() { log('outer mounted', this.$el.isConnected) },
  beforeUpdate() { log('outer beforeUpdate', this.$el.textContent) },
  updated() { log('outer updated', this.$el.textContent) },
  beforeDestroy() { log('outer beforeDestroy') },
  destroyed() { log('outer destroyed') },
}
</script>
