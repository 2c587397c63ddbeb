import Vue from 'vue'
import Pebbles from 'vue-pebbles'
import App from './App.vue'
import router from './router'

Vue.use(Pebbles)

new Vue({ router, render: h => h(App) }).$mount('#app')
