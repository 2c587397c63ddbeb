// The store against Vuex itself.
import ours from '@v2r/store';
import Vue from 'vue';
import Vuex from 'vuex';
import { beforeEach, expect, test, vi } from 'vitest';
import { seeded, seeds, settle } from '../seeded.js';

Vue.use(Vuex);
beforeEach(() => vi.spyOn(console, 'error').mockImplementation(() => {}));

async function expectSame(run) {
  const expected = await run(Vuex);
  expect(await run(ours)).toEqual(expected);
  return expected;
}

function randomModule(random, log, name, depth) {
  const children = depth < 2 ? random.times(2, (index) => `${name}${index}`) : [];
  const state = () => ({ count: 0, list: [] });
  return {
    namespaced: random.chance(0.6),
    state: random.chance(0.5) ? state : state(),
    getters: {
      [`double${name}`]: (state) => state.count * 2,
      [`sum${name}`]: (state, getters, root) => getters[`double${name}`] + state.list.length + root.count,
    },
    mutations: {
      add: (state, payload) => (state.count += payload.amount ?? payload),
      append: (state, payload) => state.list.push(payload),
    },
    actions: {
      async slow({ commit, getters, rootGetters }, payload) {
        await null;
        commit('add', payload);
        return [getters[`sum${name}`], rootGetters.doubleR];
      },
      toRoot: ({ commit }, payload) => commit('append', payload, { root: true }),
      chain: ({ dispatch }, amount) => dispatch({ type: 'slow', amount }),
      fail: () => Promise.reject(name),
      global: { root: true, handler: ({ state }) => log.push(['global', name, state.count]) },
    },
    modules: Object.fromEntries(children.map((child) => [child, randomModule(random, log, child, depth + 1)])),
  };
}

test.each(seeds(40))('a random session matches Vuex (seed %i)', async (seed) => {
  const log = await expectSame(async ({ Store }) => {
    const random = seeded(seed);
    const log = [];
    const note = (...entry) => log.push(JSON.stringify(entry));
    const store = new Store({
      ...randomModule(random, log, 'R', 0),
      plugins: [(store) => store.subscribe((mutation, state) => note(mutation, state.count))],
    });
    store.subscribeAction({
      before: (action) => note('before', action),
      after: (action) => note('after', action),
      error: (action, _state, error) => note('error', action, error),
    });
    store.watch((_state, getters) => getters.sumR, note);
    const namespace = () => random.pick(Object.keys(store.getters)).replace(/\w+$/, '');
    const action = () => namespace() + random.pick(['slow', 'toRoot', 'chain', 'fail', 'global']);
    const steps = [
      () => store.commit(namespace() + random.pick(['add', 'append', 'unknown']), random.below(5)),
      () => store.commit({ type: `${namespace()}add`, amount: 2 }),
      () => store.dispatch(action(), 3)?.then(note, note),
      () => store.dispatch(action(), 1)?.then(note, note),
      () => store.replaceState({ ...JSON.parse(JSON.stringify(store.state)), count: 7 }),
      () => {
        if (store.hasModule('D')) store.unregisterModule('D');
        else store.registerModule('D', randomModule(random, log, 'D', 1));
      },
    ];
    for (let step = 0; step < 15; step++) {
      await random.pick(steps)();
      await Vue.nextTick();
      await Vue.nextTick();
      note(store.state, { ...store.getters });
    }
    return log;
  });
  expect(log.length).toBeGreaterThan(15);
});

test('the map helpers match Vuex', () =>
  expectSame(async (library) => {
    const cart = {
      namespaced: true,
      state: { items: [1] },
      getters: { size: (state) => state.items.length },
      mutations: { add: (state, item) => state.items.push(item) },
      actions: { buy: ({ commit }, item) => (commit('add', item), 'bought') },
    };
    const model = {
      $store: new library.Store({ state: { user: 'Ann' }, modules: { cart } }),
      suffix: '!',
      ...library.mapState(['user']),
      ...library.mapState({
        greeting(state) {
          return state.user + this.suffix;
        },
      }),
      ...library.mapState('cart', { all: 'items', both: (state, getters) => [state.items[0], getters.size] }),
      ...library.mapState('absent', ['nothing']),
      ...library.mapGetters({ fullSize: 'cart/size' }),
      ...library.mapMutations('cart/', { twice: (commit, item) => [commit('add', item), commit('add', item)] }),
      ...library.createNamespacedHelpers('cart').mapActions(['buy']),
      ...library.createNamespacedHelpers('cart').mapGetters(['size']),
    };
    model.twice(2);
    const read = ['user', 'greeting', 'all', 'both', 'nothing', 'fullSize', 'size'];
    return [await model.buy(3), ...read.map((name) => JSON.stringify(model[name]()))];
  }));

test('preserveState, hotUpdate and prepended subscribers match Vuex', () =>
  expectSame(async ({ Store }) => {
    const log = [];
    const store = new Store({ state: { saved: { n: 5 } }, getters: { label: () => 'old' } });
    store.registerModule(
      'saved',
      { state: { n: 0 }, mutations: { up: (state) => state.n++ } },
      { preserveState: true },
    );
    const stop = store.subscribe(() => log.push('second'));
    store.subscribe(() => log.push('first'), { prepend: true });
    store.watch(
      (_state, getters) => getters.label,
      (label) => log.push(label),
    );
    store.commit('up');
    stop();
    store.commit('up');
    store.hotUpdate({ getters: { label: () => 'new' } });
    await settle();
    return [log, store.state.saved.n];
  }));

test('moduleState finds a module by its namespace', () => {
  const inner = { namespaced: true, state: { n: 1 } };
  const store = new ours.Store({ modules: { plain: { modules: { inner } } } });
  expect(store.moduleState('inner')).toBe(store.state.plain.inner);
  expect(store.moduleState('plain')).toBeUndefined();
});

test('strict mode reports a write outside a mutation', () => {
  const store = new ours.Store({ strict: true, state: { n: 0 }, mutations: { up: (state) => state.n++ } });
  console.error.mockClear();
  store.commit('up');
  expect(console.error).not.toHaveBeenCalled();
  store.state.n++;
  expect(console.error).toHaveBeenCalledOnce();
});

test('the logger shows the state before and after a mutation', () => {
  const logger = { log: vi.fn() };
  const plugins = [ours.createLogger({ logger })];
  new ours.Store({ state: { n: 0 }, mutations: { up: (state) => state.n++ }, plugins }).commit('up');
  expect(logger.log.mock.calls).toEqual([
    ['mutation up'],
    ['before', { n: 0 }],
    ['mutation', { type: 'up', payload: undefined }],
    ['after', { n: 1 }],
  ]);
});
