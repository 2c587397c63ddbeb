import Vue from 'vue'
import VueRouter from 'vue-router'
import Fares from './pages/Fares.vue'
import Seats from './pages/Seats.vue'
import Tickets from './pages/Tickets.vue'

Vue.use(VueRouter)

export default new VueRouter({
  mode: 'history',
  routes: [
    { path: '/', component: Seats },
    { path: '/fares', component: Fares },
    { path: '/tickets', component: Tickets },
  ],
})
