import { fetchAll } from '@/api'

export default {
  namespaced: true,
  state: { products: [] },
  getters: {
    byId: state => id => state.products.find(p => p.id === Number(id)),
    low: state => state.products.filter(p => p.stock < p.min)
  },
  mutations: {
    LOAD (state, rows) { state.products = rows },
    SAVE (state, product) {
      const index = state.products.findIndex(p => p.id === product.id)
      if (index < 0) state.products.unshift({ ...product, id: state.products.length + 100 })
      else state.products.splice(index, 1, product)
    },
    ADJUST (state, { id, by }) { state.products.find(p => p.id === id).stock += by }
  },
  actions: {
    load: ({ commit }) => fetchAll('products').then(rows => commit('LOAD', rows))
  }
}
