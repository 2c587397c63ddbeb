import Vue from 'vue'
import Vuex from 'vuex'

Vue.use(Vuex)

export default new Vuex.Store({ state: { ticks: 0 }, mutations: { tick: (state) => state.ticks++ } })
