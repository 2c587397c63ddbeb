import Vue from 'vue'
import Vuex, { Store } from 'vuex'
import Main from './Main.vue'
import { log } from './log'

Vue.use(Vuex)

function persist(store) {
  if (localStorage.saved) store.replaceState(JSON.parse(localStorage.saved))
  store.subscribe((mutation, state) => {
    log('mutation', mutation)
    localStorage.saved = JSON.stringify(state)
  })
}

function trace(store) {
  store.subscribeAction({
    before: ({ type }) => log('before', type),
    after: ({ type }) => log('after', type),
    error: ({ type }, state, error) => log('error', type, error.message),
  })
  store.watch((state) => state.count, (now, before) => log('watch', now, before))
}

const store = new Store({
  plugins: [persist, trace],
  state: { count: 0 },
  mutations: { add: (state, amount) => (state.count += amount) },
  actions: { add: ({ commit }) => commit('add', 2), fail: () => Promise.reject(new Error('no')) },
})

new Vue({ store, render: (h) => h(Main) }).$mount('#app')
