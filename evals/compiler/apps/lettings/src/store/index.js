import Vue from 'vue';
import Vuex from 'vuex';

Vue.use(Vuex);

const files = require.context('./modules', true, /\.js$/);
const modules = files.keys().filter(key => key.startsWith('./')).reduce((all, key) => {
  all[key.replace(/^\.\/(.*)\.\w+$/, '$1')] = files(key).default;
  return all;
}, {});

export default new Vuex.Store({
  modules,
  getters: {
    name: state => state.user.name,
    roles: state => state.user.roles
  }
});
