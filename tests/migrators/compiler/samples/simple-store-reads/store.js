import Vue from 'vue'
import Vuex from 'vuex'

Vue.use(Vuex)

export default new Vuex.Store({
  state: { count: 0, todos: [{ id: 1, done: false }] },
  getters: {
    doubled: (state) => state.count * 2,
    byId: (state) => (id) => state.todos.find((todo) => todo.id === id),
  },
  mutations: {
    add(state, amount = 1) {
      state.count += amount
    },
    finish(state) {
      state.todos[0].done = true
    },
  },
  actions: {
    addLater: ({ commit }, amount) => Promise.resolve().then(() => commit('add', amount)),
  },
})
