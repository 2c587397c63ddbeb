import Vue from 'vue'
import Router from 'vue-router'
import Main from './Main.vue'

Vue.use(Router)

const router = new Router({ routes: [{ path: '/', redirect: '/page/1' }, { path: '/page/:n', component: Main }] })

new Vue({ router, render: (h) => h('router-view') }).$mount('#app')
