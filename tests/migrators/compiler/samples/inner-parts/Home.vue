<template>
  <p>
    <button id="count" @click="count++">{{ count }}</button>
    <button id="forget" @click="forgets = true">Forget</button>
  </p>
</template>

<script>
import { log } from './log'

export default {
  data: () => ({ count: 0, forgets: false }),
  beforeRouteLeave(to, from, next) {
    const { key, componentOptions, parent, data } = this.$vnode
    if (this.forgets && data.keepAlive) {
      const name = key ?? componentOptions.Ctor.cid + (componentOptions.tag ? `::${componentOptions.tag}` : '')
      const { cache, keys } = parent.componentInstance
      log(cache[name].componentInstance === this, keys.length)
      keys.splice(keys.indexOf(name), 1)
      delete cache[name]
      this.$destroy()
    }
    next()
  },
  created: () => log('created'),
  destroyed: () => log('destroyed'),
}
</script>
