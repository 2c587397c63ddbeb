import ConfirmBox from './ConfirmBox.vue'

export default {
  install (Vue) {
    const Box = Vue.extend(ConfirmBox)
    Vue.prototype.$confirm = message => new Promise(resolve => {
      const box = new Box({ propsData: { message } }).$mount()
      document.body.appendChild(box.$el)
      box.$once('answer', answer => {
        box.$destroy()
        box.$el.remove()
        resolve(answer)
      })
    })
  }
}
