import store from './store'

export function expire() {
  store.commit('session/setName', 'nobody')
}
