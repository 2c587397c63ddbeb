import Vue from 'vue'
import Vuex from 'vuex'

Vue.use(Vuex)

export default new Vuex.Store({
  state: {
    tools: [
      { id: 1, name: 'Cordless drill', centsPerDay: 150, stock: 3 },
      { id: 2, name: 'Mitre saw', centsPerDay: 400, stock: 1 },
      { id: 3, name: 'Pruning saw', centsPerDay: 50, stock: 0 },
      { id: 4, name: 'Step ladder', centsPerDay: 100, stock: 2 },
      { id: 5, name: 'Tile cutter', centsPerDay: 250, stock: 1 },
      { id: 6, name: 'Wheelbarrow', centsPerDay: 75, stock: 4 },
    ],
    borrowed: [4],
  },
  getters: {
    loans: state => state.tools.filter(tool => state.borrowed.includes(tool.id)),
  },
  mutations: {
    borrow(state, tool) {
      tool.stock--
      state.borrowed.push(tool.id)
    },
    giveBack(state, tool) {
      tool.stock++
      state.borrowed.splice(state.borrowed.indexOf(tool.id), 1)
    },
  },
})
