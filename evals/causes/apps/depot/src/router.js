import Vue from 'vue'
import VueRouter from 'vue-router'
import Badges from './pages/Badges.vue'
import Basket from './pages/Basket.vue'
import Counter from './pages/Counter.vue'
import Notes from './pages/Notes.vue'
import Prices from './pages/Prices.vue'
import Profile from './pages/Profile.vue'
import Search from './pages/Search.vue'
import Stock from './pages/Stock.vue'
import Tasks from './pages/Tasks.vue'
import Welcome from './pages/Welcome.vue'

Vue.use(VueRouter)

export default new VueRouter({
  routes: [
    { path: '/', redirect: '/welcome' },
    { path: '/badges', component: Badges },
    { path: '/basket', component: Basket },
    { path: '/counter', component: Counter },
    { path: '/notes', component: Notes },
    { path: '/prices', component: Prices },
    { path: '/profile', component: Profile },
    { path: '/search', component: Search },
    { path: '/stock', component: Stock },
    { path: '/tasks', component: Tasks },
    { path: '/welcome', component: Welcome },
  ],
})
