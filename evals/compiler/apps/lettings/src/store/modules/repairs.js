import * as types from '../types';

export default {
  state: {
    jobs: [
      { id: 1, title: 'Dripping tap', stage: 0, urgent: false },
      { id: 2, title: 'No heating', stage: 0, urgent: true },
      { id: 3, title: 'Broken gate', stage: 1, urgent: false }
    ]
  },
  getters: {
    jobsAt: state => stage => state.jobs.filter(job => job.stage === stage),
    openJobs: state => state.jobs.filter(job => job.stage < 2).length
  },
  mutations: {
    [types.MOVE_JOB](state, { job, by }) {
      job.stage += by;
    },
    [types.ADD_JOB](state, title) {
      state.jobs.unshift({ id: state.jobs.length + 1, title, stage: 0, urgent: /!$/.test(title) });
    }
  }
};
