import Vue from 'vue'
import Router from 'vue-router'
import Main from './Main.vue'
import { log } from './log'

Vue.use(Router)

const page = (name) => ({ name, render: (h) => h('p', name) })
const router = new Router({
  mode: 'history',
  fallback: false,
  linkExactActiveClass: 'here',
  routes: [
    { path: '/docs', component: page('docs'), caseSensitive: true, pathToRegexpOptions: { strict: true } },
    { path: '*', component: page('lost') },
  ],
})

router.afterEach((to, from) => {
  log(from === Router.START_LOCATION, router.mode, router.app.brand, router.getMatchedComponents(to).length)
})

new Vue({ router, data: { brand: 'Acme' }, render: (h) => h(Main) }).$mount('#app')
