import Vue from 'vue'
import Toast from './Toast.vue'
import { log } from './log'

const ToastClass = Vue.extend(Toast)

export function toast(text, parent) {
  const instance = new ToastClass({ parent, propsData: { text }, data: { kind: 'info' } }).$mount()
  document.body.appendChild(instance.$el)
  instance.visible = true
  instance.$on('close', () => {
    log('closing', instance.text)
    instance.$destroy()
    instance.$el.remove()
  })
}
