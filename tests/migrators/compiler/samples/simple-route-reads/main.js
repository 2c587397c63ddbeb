import Vue from 'vue'
import VueRouter from 'vue-router'
import Main from './Main.vue'
import User from './User.vue'

Vue.use(VueRouter)

const router = new VueRouter({ routes: [{ path: '/users/:name', name: 'user', component: User }] })

new Vue({ router, render: (h) => h(Main) }).$mount('#app')
