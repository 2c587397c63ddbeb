import Vue from 'vue'
import VueRouter from 'vue-router'

Vue.use(VueRouter)

export default new VueRouter({
  mode: 'history',
  routes: [
    { path: '/vue-select', component: () => import('./pages/vue-select.vue') },
    { path: '/vue-js-modal', component: () => import('./pages/vue-js-modal.vue') },
    { path: '/vue-toasted', component: () => import('./pages/vue-toasted.vue') },
    { path: '/vue-star-rating', component: () => import('./pages/vue-star-rating.vue') },
    { path: '/vue-the-mask', component: () => import('./pages/vue-the-mask.vue') },
    { path: '/vuejs-paginate', component: () => import('./pages/vuejs-paginate.vue') },
    { path: '/vue-js-toggle-button', component: () => import('./pages/vue-js-toggle-button.vue') },
    { path: '/vue-color', component: () => import('./pages/vue-color.vue') },
    { path: '/vue-loading-overlay', component: () => import('./pages/vue-loading-overlay.vue') },
    { path: '/vue-notification', component: () => import('./pages/vue-notification.vue') },
  ],
})
