<template>
  <section>
    <button id="count" @click="count++">{{ title }} {{ count }}</button>
    <router-view />
    <peek />
  </section>
</template>

<script>
import { log } from './log'
import Peek from './peek'

export default {
  components: { Peek },
  props: ['title'],
  data: () => ({ count: 0 }),
  activated: () => log('activated'),
  deactivated: () => log('deactivated'),
  beforeRouteLeave(to, from, next) {
    log('leaving', this.count)
    next()
  },
}
</script>
