import Vue from 'vue'
import Vuex from 'vuex'

Vue.use(Vuex)

export default new Vuex.Store({
  state: {
    items: [
      { name: 'Rope', price: 7, quantity: 1 },
      { name: 'Tar', price: 3, quantity: 2 },
    ],
    tasks: [
      { title: 'Sweep the quay', done: true },
      { title: 'Count the oars', done: false },
    ],
  },
  getters: {
    total: state => state.items.reduce((sum, item) => sum + item.price * item.quantity, 0),
    openTasks: state => state.tasks.filter(task => !task.done),
  },
  mutations: {
    oneMore(state) {
      state.items[0].quantity += 1
    },
    append(state, title) {
      state.tasks.push({ title, done: false })
    },
  },
  actions: {
    addTask({ commit }, words) {
      commit('append', words.trim())
    },
  },
})
