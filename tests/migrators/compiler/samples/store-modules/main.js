import Vue from 'vue'
import Vuex from 'vuex'
import Main from './Main.vue'
import cart from './cart'

Vue.use(Vuex)

const store = new Vuex.Store({
  strict: true,
  state: { tax: 2, sales: 0 },
  mutations: { sold: (state) => state.sales++ },
  modules: { cart, audit: { state: { seen: 0 }, mutations: { sold: (state) => state.seen++ } } },
})

new Vue({ store, render: (h) => h(Main) }).$mount('#app')
