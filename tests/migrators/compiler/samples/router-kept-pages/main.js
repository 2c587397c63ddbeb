import Vue from 'vue'
import Router from 'vue-router'
import Detail from './Detail.vue'
import List from './List.vue'
import Main from './Main.vue'

Vue.use(Router)

const router = new Router({
  mode: 'history',
  routes: [{ path: '/', component: List, meta: { keep: true } }, { path: '/detail', component: Detail }],
  scrollBehavior: (to, from, saved) => saved || (to.hash ? { selector: to.hash } : { x: 0, y: 40 }),
})

new Vue({ router, render: (h) => h(Main) }).$mount('#app')
