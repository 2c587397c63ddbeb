import Vue from 'vue'
import App from './App.vue'
import router from './router'
import store from './store'
import './base.css'

Vue.filter('money', cents => `£${(cents / 100).toFixed(2)}`)

Vue.directive('caret', {
  inserted(element) {
    element.focus()
  },
})

Vue.prototype.$greeting = hour => (hour < 12 ? 'Good morning' : 'Good day')

new Vue({ router, store, render: h => h(App) }).$mount('#app')
