export default {
  namespaced: true,
  state: () => ({ role: 'clerk', prefs: JSON.parse(localStorage.getItem('prefs')) || { size: 5, vat: 20, dense: false } }),
  mutations: {
    SET_ROLE (state, role) { state.role = role },
    SET_PREF (state, patch) { state.prefs = { ...state.prefs, ...patch } }
  }
}
