import { getProfile, signIn } from 'api';

const state = { name: '', roles: [] };

const mutations = {
  SET_PROFILE: (state, profile) => {
    Object.assign(state, profile);
  }
};

const actions = {
  fetchProfile({ commit }) {
    return getProfile().then(res => commit('SET_PROFILE', res.data));
  },
  login({ commit }, form) {
    return new Promise((resolve, reject) => {
      signIn(form).then(({ data }) => {
        commit('SET_PROFILE', data);
        resolve();
      }).catch(reject);
    });
  }
};

export default { namespaced: true, state, mutations, actions };
