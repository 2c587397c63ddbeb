// The inner parts of a Vuex store that apps and plugins read, made from this store's own.
import { createModel } from '../model/Runtime';
import type { ModuleNode } from './modules';
import type { Loose } from './types';

function asModule(store: Loose, node: ModuleNode | undefined): Loose {
  if (!node) return undefined;
  const children = () => Object.fromEntries([...node.children].map(([name, each]) => [name, asModule(store, each)]));
  return {
    _rawModule: node.definition,
    runtime: node.dynamic,
    namespaced: Boolean(node.definition.namespaced),
    state: node.initialState,
    context: store.handlers.contexts.get(node),
    get _children() {
      return children();
    },
    getChild: (name: string) => children()[name],
    hasChild: (name: string) => node.children.has(name),
    forEachChild: (visit: Loose) => Object.entries(children()).forEach(([name, each]) => visit(each, name)),
  };
}

const PARTS: Record<string, (store: Loose) => unknown> = {
  _actions: ({ handlers }) => Object.fromEntries(handlers.actions),
  _mutations: ({ handlers }) => Object.fromEntries(handlers.mutations),
  _wrappedGetters: ({ handlers }) => Object.fromEntries(handlers.getters),
  _subscribers: (store) => store.subscribers,
  _actionSubscribers: (store) => store.actionSubscribers,
  _committing: (store) => store.committing,
  _withCommit: (store) => store.mutate.bind(store),
  _modules: (store) => ({
    root: asModule(store, store.root),
    get: (path: string[]) => asModule(store, store.root.find(path)),
    getNamespace: (path: string[]) => store.root.find(path).namespace,
    isRegistered: (path: string[]) => store.hasModule(path),
  }),
  _modulesNamespaceMap(store) {
    const nodes: ModuleNode[] = store.root.subtree().filter((node: ModuleNode) => node.definition.namespaced);
    return Object.fromEntries(nodes.map((node) => [node.namespace, asModule(store, node)]));
  },
  // Actions reach what plugins put on every instance through it: `this._vm.$http`.
  _vm: (store) =>
    (store.model ??= createModel({
      data: () => ({
        get $$state() {
          return store.state;
        },
      }),
      computed: Object.fromEntries(Object.keys(store.getters).map((type) => [type, () => store.getters[type]])),
    })),
  _watcherVM: (store) => store._vm,
};

export function addInternals(prototype: object): void {
  for (const [name, read] of Object.entries(PARTS)) {
    Object.defineProperty(prototype, name, {
      get() {
        return read(this);
      },
      set(value) {
        if (name === '_committing') this.committing = value;
        else Object.defineProperty(this, name, { value, configurable: true, writable: true });
      },
    });
  }
}
