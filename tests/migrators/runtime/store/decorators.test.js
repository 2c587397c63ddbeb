// Class modules against vuex-module-decorators itself. The decorators are applied by hand, as TypeScript would.
import * as ours from '@v2r/store';
import Vue from 'vue';
import Vuex from 'vuex';
import * as decorators from 'vuex-module-decorators';
import { expect, test, vi } from 'vitest';

Vue.use(Vuex);

function decorate({ prototype }, byMethod) {
  for (const [name, decorator] of Object.entries(byMethod)) {
    decorator(prototype, name, Object.getOwnPropertyDescriptor(prototype, name));
  }
}

function counterClass({ VuexModule, Mutation, Action, MutationAction }) {
  class Counter extends VuexModule {
    count = 1;
    label = '';
    get double() {
      return this.count * 2;
    }
    get quadruple() {
      return this.double * 2;
    }
    add(amount) {
      this.count += amount;
    }
    async fetchAmount() {
      return this.double;
    }
    async addTwice(amount) {
      this.context.commit('add', amount);
      this.add?.(amount);
      return this.count;
    }
    async rename(label) {
      if (!label) throw new RangeError('empty');
      return { label };
    }
    async failRaw() {
      throw new RangeError('raw');
    }
    async failWrapped() {
      throw new RangeError('wrapped');
    }
  }
  decorate(Counter, {
    add: Mutation,
    fetchAmount: Action({ commit: 'add' }),
    addTwice: Action,
    rename: MutationAction({ mutate: ['label'] }),
    failRaw: Action({ rawError: true }),
    failWrapped: Action,
  });
  return Counter;
}

const outcome = (promise) => promise.catch((error) => error.name);

async function expectSame(run) {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await run(ours, ours.Store)).toEqual(await run(decorators, Vuex.Store));
}

test.each([true, false])('a dynamic module behaves alike (namespaced: %s)', (namespaced) =>
  expectSame(async (library, Store) => {
    const store = new Store({});
    const Counter = counterClass(library);
    library.Module({ dynamic: true, store, name: 'counter', namespaced })(Counter);
    const counter = library.getModule(Counter);
    counter.add(2);
    const results = [await counter.fetchAmount(), await counter.addTwice(5), await counter.rename('x')];
    for (const name of ['failRaw', 'failWrapped', 'rename']) results.push(await outcome(counter[name]()));
    return [results, counter.count, counter.quadruple, JSON.stringify(store.state), Object.keys(store.getters)];
  }),
);

test('a class listed under `modules` behaves alike', () =>
  expectSame(async (library, Store) => {
    const Counter = counterClass(library);
    library.Module(Counter);
    const store = new Store({ modules: { counter: Counter } });
    return [await store.dispatch('addTwice', 4), await store.dispatch('fetchAmount'), store.getters.quadruple];
  }));

test('with a state factory each store has its own state', () =>
  expectSame(async (library, Store) => {
    const Counter = counterClass(library);
    library.Module({ name: 'counter', namespaced: true, stateFactory: true })(Counter);
    const stores = [0, 1].map(() => new Store({ modules: { counter: Counter } }));
    const [first, second] = stores.map((store) => library.getModule(Counter, store));
    await first.addTwice(3);
    return [first.count, second.count];
  }));
