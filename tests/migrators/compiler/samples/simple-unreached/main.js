import Vue from 'vue'
import Router from 'vue-router'
import Vuex from 'vuex'
import Main from './Main.vue'
import Second from './Second.vue'
import Start from './Start.vue'

Vue.use(Router)
Vue.use(Vuex)

const store = new Vuex.Store({ state: { step: 0 }, mutations: { reach: (state, step) => (state.step = step) } })
const router = new Router({ routes: [{ path: '/', component: Start }, { path: '/second', component: Second }] })

new Vue({ el: '#app', router, store, render: (h) => h(Main) })
