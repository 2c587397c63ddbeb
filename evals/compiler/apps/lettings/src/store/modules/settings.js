export default {
  namespaced: true,
  state: () => ({ density: 'normal', collapsed: false, alerts: ['rent'] }),
  mutations: {
    change(state, { key, value }) {
      state[key] = value;
      localStorage.setItem('settings', JSON.stringify(state));
    }
  },
  actions: {
    restore({ commit }) {
      const saved = JSON.parse(localStorage.getItem('settings') || '{}');
      Object.keys(saved).forEach(key => commit('change', { key, value: saved[key] }));
    }
  }
};
