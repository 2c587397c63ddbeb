import Vue from 'vue'
import App from './App.vue'
import router from './router'
import store from './store'
import './base.css'

Vue.filter('money', cents => `£${(cents / 100).toFixed(2)}`)

new Vue({ router, store, render: h => h(App) }).$mount('#app')
