import Vue from 'vue'
import Vuex, { createLogger } from 'vuex'
import Main from './Main.vue'
import { log } from './log'

Vue.use(Vuex)

const quiet = { log() {}, group() {}, groupCollapsed() {}, groupEnd() {} }
const filter = (mutation, before, after) => log(mutation.type, before, after)
const store = new Vuex.Store({
  devtools: false,
  plugins: [createLogger({ logger: quiet, filter })],
  state: () => ({ n: 0 }),
  getters: { label: (state) => `is ${state.n}` },
  mutations: { add: (state) => state.n++ },
})

new Vue({ store, render: (h) => h(Main) }).$mount('#app')
