import Vue from 'vue'
import VueRouter from 'vue-router'
import Detail from './Detail.vue'
import List from './List.vue'
import Main from './Main.vue'
import { log } from './log'

Vue.use(VueRouter)

const router = new VueRouter({
  routes: [
    { path: '/', component: List },
    { path: '/detail/:id', name: 'detail', component: Detail },
    { path: '/shelf', component: List, children: [{ path: '', name: 'shelf', component: List }] },
  ],
})

router.beforeEach((to, from, next) => {
  log('guard', to.fullPath, to.params)
  next(to.params.id !== 'locked')
})

new Vue({ router, render: (h) => h(Main) }).$mount('#app')
