import Vue from 'vue'
import Router from 'vue-router'
import FormPage from './views/FormPage.vue'
import ListPage from './views/ListPage.vue'
import OverlayPage from './views/OverlayPage.vue'

Vue.use(Router)

export default new Router({
  mode: 'history',
  routes: [
    { path: '/', redirect: '/form' },
    { path: '/form', component: FormPage },
    { path: '/overlay', component: OverlayPage },
    { path: '/list', component: ListPage },
  ],
})
