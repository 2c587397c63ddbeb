import Vue from 'vue'
import { fetchAll } from '@/api'

export default {
  namespaced: true,
  state: { orders: [], customers: [], paid: {} },
  getters: {
    customer: state => id => state.customers.find(c => c.id === Number(id)),
    rows: (state, getters, rootState, rootGetters) => state.orders.map(order => ({
      ...order,
      customer: getters.customer(order.customerId).name,
      total: order.lines.reduce((sum, l) => sum + l.qty * rootGetters['catalog/byId'](l.productId).price, 0)
    }))
  },
  mutations: {
    LOAD (state, payload) { Object.assign(state, payload) },
    ADD (state, order) { state.orders.push(order) },
    STATUS (state, { id, status }) { state.orders.find(o => o.id === id).status = status },
    PAY (state, { id, amount }) { Vue.set(state.paid, id, (state.paid[id] || 0) + amount) },
    CUSTOMER (state, patch) { Object.assign(state.customers.find(c => c.id === patch.id), patch) }
  },
  actions: {
    async load ({ commit }) {
      commit('LOAD', { customers: await fetchAll('customers'), orders: await fetchAll('orders') })
    },
    place ({ state, commit }, order) {
      const id = 501 + state.orders.length
      commit('ADD', { ...order, id, status: 'open', date: '2024-03-20' })
      return id
    },
    pick ({ commit }, order) {
      order.lines.forEach(l => commit('catalog/ADJUST', { id: l.productId, by: -l.qty }, { root: true }))
      commit('STATUS', { id: order.id, status: 'picked' })
    }
  }
}
