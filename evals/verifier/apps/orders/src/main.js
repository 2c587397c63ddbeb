import Vue from 'vue'
import VueRouter from 'vue-router'
import Checkout from './pages/Checkout.vue'
import Profile from './pages/Profile.vue'
import Stock from './pages/Stock.vue'

Vue.use(VueRouter)
Vue.prototype.$send = (method, url, body) => fetch(url, { method, body: JSON.stringify(body) })

const routes = [
  { path: '/checkout', component: Checkout },
  { path: '/profile', component: Profile },
  { path: '/stock', component: Stock },
]

new Vue({ router: new VueRouter({ routes }), render: (h) => h('router-view') }).$mount('#app')
