import Vue from 'vue'
import { log } from './log'
import Main from './Main.vue'

Vue.mixin({
  data() {
    if (this.$options.lists === undefined) return {}
    const lookup = { names: [] }
    Object.defineProperty(lookup, 'owner', { writable: true })
    lookup.owner = this
    return { lookup }
  },
  created() {
    if (!this.lookup) return
    log('asked for', this.$options.lists)
    Promise.resolve().then(() => {
      this.lookup.names.push(...this.$options.lists)
      this.$emit('looked-up')
      if (this.$options.methods && this.$options.methods.onLookup) this.$options.methods.onLookup.call(this)
    })
  },
  destroyed() {
    if (this.lookup) log('let go of', this.lookup.names)
  },
})

new Vue({ render: (h) => h(Main) }).$mount('#app')
