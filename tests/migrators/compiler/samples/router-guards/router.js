import Vue from 'vue'
import VueRouter from 'vue-router'
import Editor from './Editor.vue'
import Home from './Home.vue'
import { log } from './log'

Vue.use(VueRouter)

const router = new VueRouter({
  routes: [
    { path: '/', component: Home },
    { path: '/edit/:id', component: Editor, beforeEnter: (to, from, next) => (log('beforeEnter'), setTimeout(next, 5)) },
    { path: '/private', component: Home, meta: { private: true } },
    { path: '/broken', component: Home, beforeEnter: (to, from, next) => next(new Error('refused')) },
  ],
})

router.beforeEach((to, from, next) => {
  log('beforeEach', from.path, to.path)
  next(to.meta.private ? { path: '/', query: { next: to.fullPath } } : undefined)
})
router.beforeResolve((to, from, next) => (log('beforeResolve'), next()))
router.afterEach(() => log('afterEach', router.currentRoute.fullPath))
router.onError((error) => log('onError', error.message))
router.onReady(() => log('ready'))

export default router
