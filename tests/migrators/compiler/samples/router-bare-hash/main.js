import Vue from 'vue'
import Router from 'vue-router'
import Main from './Main.vue'

Vue.use(Router)

const router = new Router({ routes: [{ path: '/' }, { path: '/away' }] })
new Vue({ router, render: (h) => h(Main) }).$mount('#app')
