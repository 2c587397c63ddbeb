import Vue from 'vue'
import Main from './Main.vue'

Vue.directive('tint', (el, { value, arg = 'color' }) => {
  el.style[arg] = value
})
Vue.directive('click-outside', {
  bind(el, binding, vnode) {
    el.outside = (event) => el.contains(event.target) || vnode.context[binding.expression]()
    document.addEventListener('click', el.outside)
  },
  unbind: (el) => document.removeEventListener('click', el.outside),
})

new Vue({ render: (h) => h(Main) }).$mount('#app')
