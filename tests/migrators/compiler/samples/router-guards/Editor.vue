<template>
  <p>{{ title }} <input id="dirty" v-model="dirty" type="checkbox" /></p>
</template>

<script>
import { log } from './log'

export default {
  beforeRouteEnter(to, from, next) {
    log('beforeRouteEnter')
    next((vm) => (vm.title = `Entered ${to.params.id}`))
  },
  beforeRouteUpdate(to, from, next) {
    this.title = `Updated from ${this.$route.params.id}`
    next()
  },
  beforeRouteLeave(to, from, next) {
    log('beforeRouteLeave', this.dirty)
    next(!this.dirty)
  },
  data: () => ({ title: '', dirty: true }),
  created: () => log('created'),
}
</script>
