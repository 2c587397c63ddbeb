import Vue from 'vue'

const ADD = 'add'

export default {
  namespaced: true,
  state: () => ({ lines: {} }),
  getters: {
    count: (state) => Object.keys(state.lines).length,
    total: (state, getters, rootState) => getters.count * rootState.tax,
  },
  mutations: {
    [ADD](state, { name }) {
      Vue.set(state.lines, name, 1)
    },
  },
  actions: {
    async buy({ commit, getters }, name) {
      commit({ type: ADD, name })
      commit('sold', null, { root: true })
      return getters.total
    },
  },
  modules: {
    coupon: { namespaced: true, state: { code: '' }, mutations: { set: (state, code) => (state.code = code) } },
  },
}
