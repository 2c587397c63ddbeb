import Vue from 'vue';
import Vuex from 'vuex';
import { courses, delay, makeLearners } from './domain';

Vue.use(Vuex);

export const store = new Vuex.Store({
  state: { user: 'Robin', learners: makeLearners(), basket: [2] as number[] },
  getters: {
    basketCourses: (state) => courses.filter((course) => state.basket.includes(course.id)),
  },
  mutations: {
    rename(state, name: string) { state.user = name; },
    toggle(state, id: number) { state.basket = state.basket.includes(id) ? state.basket.filter((n) => n !== id) : [...state.basket, id]; },
    score(state, { id, index, value }) { Vue.set(state.learners[id - 1].scores, index, value); },
    enrol(state, { name, team }) { state.learners.push({ id: state.learners.length + 1, name, team, scores: [0, 0, 0] }); },
  },
  actions: {
    async checkout({ state, commit }, code: string) {
      await delay(80);
      if (!code.startsWith('PO-')) throw new Error('Purchase orders start with PO-');
      state.basket.forEach((id) => commit('toggle', id));
    },
  },
});
