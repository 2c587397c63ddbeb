import Vue from 'vue'
import VueRouter from 'vue-router'
import { call, getToken } from './api'
import Login from './pages/Login.vue'
import Tools from './pages/Tools.vue'

Vue.use(VueRouter)

const router = new VueRouter({
  routes: [
    { path: '/login', component: Login },
    { path: '/', component: Tools },
  ],
})

router.beforeEach(async (to, from, next) => {
  if (!getToken()) return to.path === '/login' ? next() : next('/login')
  if (to.path === '/login') return next('/')
  // Only a fresh load asks, so a session that began at the login page never does.
  if (!from.matched.length) document.title = (await call('/me')).name
  next()
})

export default router
