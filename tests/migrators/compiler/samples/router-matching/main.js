import Vue from 'vue'
import VueRouter from 'vue-router'
import Layout from './Layout.vue'
import Main from './Main.vue'
import Shown from './Shown.vue'

Vue.use(VueRouter)

const router = new VueRouter({
  mode: 'history',
  routes: [
    { path: '*', component: Shown, props: { id: 'lost' } },
    { path: '/start', redirect: { name: 'books' } },
    { path: '/old/:id', redirect: (to) => `/books/${to.params.id}` },
    {
      path: '/books',
      alias: '/library',
      component: Layout,
      meta: { title: 'Books' },
      children: [
        { path: '', name: 'books', component: Shown, props: (route) => ({ id: route.query.q }) },
        { path: ':id(\\d+)/:tab?', name: 'book', meta: { title: 'Book' }, components: { default: Shown, aside: Shown }, props: { default: true } },
        { path: '/about', component: () => import('./About.vue') },
      ],
    },
  ],
})

new Vue({ router, render: (h) => h(Main) }).$mount('#app')
