import { log } from './log'

export default {
  install(Vue, { symbol }) {
    const settings = Vue.observable({ symbol })
    Vue.prototype.$money = (amount) => amount + settings.symbol
    Vue.prototype.$whoami = function () {
      return this.$options.name
    }
    Object.defineProperty(Vue.prototype, '$settings', { get: () => settings })
    Vue.mixin({
      created() {
        if (this.$options.pageTitle) document.title = this.$options.pageTitle
        if (this.$options.name) log('created', this.$options.name)
      },
      methods: { shout: (text) => text.toUpperCase() },
    })
  },
}
