import Vue from 'vue'
import VueRouter from 'vue-router'
import Bounce from './Bounce.vue'
import Home from './Home.vue'
import Row from './Row.vue'
import Shelf from './Shelf.vue'

Vue.use(VueRouter)

const Book = () => import('./Book.vue')

const routes = [
  { path: '/', name: 'home', component: Home, meta: { title: 'Welcome' } },
  {
    path: '/shelf',
    component: Shelf,
    redirect: '/shelf/first',
    children: [
      // One component shows every row.
      { path: ':row', name: 'row', component: Row, meta: { title: 'A row' } },
    ],
  },
  { path: '/books/:id', component: Book, props: true },
  { path: '/old', redirect: '/shelf/old' },
  { path: '/bounce', component: Bounce },
]

const router = new VueRouter({ mode: 'history', linkActiveClass: 'on', routes })

export default router
