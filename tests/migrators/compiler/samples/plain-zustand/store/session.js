const SET_NAME = 'setName'
const blank = () => ({ name: '', visits: 0 })

const mutations = {
  [SET_NAME]: (state, name) => {
    state.name = name
    state.visits++
  },
  reset(state) {
    Object.assign(state, blank())
  },
}

const actions = {
  async signIn({ commit, state }, name) {
    await new Promise((resolve) => setTimeout(resolve))
    commit(SET_NAME, name)
    return state.visits
  },
  reset(context) {
    context.commit('reset')
  },
}

export default { namespaced: true, state: blank, mutations, actions }
