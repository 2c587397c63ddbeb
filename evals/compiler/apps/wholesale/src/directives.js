import store from './store'

export default function install (Vue) {
  Vue.directive('focus', { inserted: el => el.focus() })
  Vue.directive('role', {
    inserted (el, { value }) {
      if (!value.includes(store.getters.role)) el.parentNode.removeChild(el)
    }
  })
  Vue.directive('outside', {
    bind (el, binding, vnode) {
      el._outside = event => { if (!el.contains(event.target)) vnode.context[binding.expression]() }
      document.addEventListener('mousedown', el._outside)
    },
    unbind (el) { document.removeEventListener('mousedown', el._outside) }
  })
  Vue.directive('level', (el, { value, modifiers }) => {
    el.style.background = value ? (modifiers.warn ? '#fff0c2' : '#ffd9d6') : ''
  })
}
