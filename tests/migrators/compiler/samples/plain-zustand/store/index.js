import Vue from 'vue'
import Vuex from 'vuex'
import session from './session'
import tasks from './tasks'

Vue.use(Vuex)

export default new Vuex.Store({
  strict: true,
  modules: {
    session,
    tasks,
    // Vue does not notice a new key, so this one stays as it is.
    marks: {
      state: { seen: {} },
      mutations: {
        mark(state, name) {
          state.seen[name] = true
        },
      },
    },
  },
  getters: { name: (state) => state.session.name },
})
