import Vue from 'vue'
import VueRouter from 'vue-router'
import Catalogue from './pages/Catalogue.vue'

Vue.use(VueRouter)

export default new VueRouter({
  mode: 'history',
  routes: [
    { path: '/', component: Catalogue },
    { path: '/tools/:id', component: () => import('./pages/ToolDetail.vue'), props: true },
    { path: '/loans', component: () => import('./pages/Loans.vue') },
  ],
})
