// Lets models, and other code that has Vuex's API, use a Zustand store.
import { observe } from '../reactivity/observe';
import { untracked } from '../reactivity/tracking';
import { watch } from '../reactivity/watch';
import type { Loose, ModuleDefinition } from './types';

interface ZustandStore {
  getState(): Loose;
  setState(fields: Loose): void;
  subscribe(listener: (state: Loose) => void): unknown;
}

/** The store's functions, or by type, the function that answers it. */
type Functions = string[] | Record<string, string>;
/** It is only data, so that the file of a Zustand store needs nothing of the runtime. */
type Described = Omit<ModuleDefinition, 'mutations' | 'actions'> & {
  zustand: ZustandStore;
  mutations?: Functions;
  actions?: Functions;
};

const byType = (names: Functions): string[][] =>
  Array.isArray(names) ? names.map((name) => [name, name]) : Object.entries(names);

/** A module whose state mirrors the store's, and whose mutations and actions are the store's functions. */
export function fromZustand({ zustand: store, mutations = [], actions = [], ...rest }: Described): ModuleDefinition {
  const functions = new Set([...byType(mutations), ...byType(actions)].map(([, name]) => name));
  const fields = Object.keys(store.getState()).filter((name) => !functions.has(name));
  const state = observe(Object.fromEntries(fields.map((name) => [name, store.getState()[name]])));
  store.subscribe(() => untracked(() => fields.forEach((name) => (state[name] = store.getState()[name]))));
  for (const name of fields) {
    const writeBack = (value: unknown) => Object.is(value, store.getState()[name]) || store.setState({ [name]: value });
    watch(() => state[name], writeBack, { sync: true });
  }
  const handlers = (names: Functions) =>
    Object.fromEntries(
      byType(names).map(([type, name]) => [type, (_: unknown, payload: unknown) => store.getState()[name](payload)]),
    );
  return { ...rest, state, mutations: handlers(mutations), actions: handlers(actions) };
}
