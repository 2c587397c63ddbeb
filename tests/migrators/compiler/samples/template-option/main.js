import Vue from 'vue'
import Main from './Main.vue'

Vue.component('click-count', {
  props: ['label'],
  data: () => ({ n: 0 }),
  template: '<button @click="n++">{{ label }} {{ n }}</button>',
})

new Vue({ el: '#app', components: { App: Main }, template: '<App/>' })
