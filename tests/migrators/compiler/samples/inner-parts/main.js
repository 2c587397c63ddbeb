import Vue from 'vue'
import VueRouter from 'vue-router'
import Vuex from 'vuex'
import Home from './Home.vue'
import Main from './Main.vue'

Vue.use(VueRouter)
Vue.use(Vuex)
Vue.prototype.$unit = 'kg'

const cart = {
  namespaced: true,
  state: { weight: 1 },
  getters: { double: (state) => state.weight * 2 },
  mutations: { add: (state) => state.weight++ },
  actions: {
    unit() {
      return this._vm.$unit
    },
  },
}
const routes = [
  { path: '/', component: Home },
  { path: '/away/:id?', component: { render: (h) => h('p', 'Away') } },
]
const [router, store] = [new VueRouter({ routes }), new Vuex.Store({ modules: { cart } })]

new Vue({ router, store, render: (h) => h(Main) }).$mount('#app')
