import Vue from 'vue'
import Vuex from 'vuex'
import catalog from './modules/catalog'
import sales from './modules/sales'
import session from './modules/session'

Vue.use(Vuex)

const audit = store => store.subscribe(({ type }, state) => {
  if (type === 'LOG' || type.endsWith('LOAD')) return
  store.commit('LOG', type)
  localStorage.setItem('prefs', JSON.stringify(state.session.prefs))
})

export default new Vuex.Store({
  state: { ready: false, log: ['system/START', 'catalog/IMPORT', 'sales/IMPORT'] },
  getters: { role: state => state.session.role },
  mutations: {
    LOG (state, type) { state.log.unshift(type) },
    LOAD (state) { state.ready = true }
  },
  actions: {
    async boot ({ dispatch, commit }) {
      await Promise.all([dispatch('catalog/load'), dispatch('sales/load')])
      commit('LOAD')
    }
  },
  modules: { catalog, sales, session },
  plugins: [audit]
})
