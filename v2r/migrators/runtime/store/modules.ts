// The tree of store modules, and the tables of handlers that are derived from it.
import type { Store } from './Store';
import type { CommitOptions, LocalContext, Loose, ModuleDefinition, Payload } from './types';
import { fromZustand } from './zustand';

export class ModuleNode {
  definition: ModuleDefinition;
  readonly path: string[];
  readonly parent: ModuleNode | undefined;
  /** Only modules added by `registerModule` can be removed again. */
  readonly dynamic: boolean;
  readonly initialState: Loose;
  readonly children = new Map<string, ModuleNode>();

  constructor(given: ModuleDefinition, dynamic: boolean, parent?: ModuleNode, name = '') {
    const definition = 'zustand' in given ? fromZustand(given as Loose) : given;
    this.definition = definition;
    this.dynamic = dynamic;
    this.parent = parent;
    this.path = parent ? [...parent.path, name] : [];
    const { state, modules = {} } = definition;
    this.initialState = (typeof state === 'function' ? state() : state) || {};
    for (const [key, child] of Object.entries(modules)) this.add(key, child, dynamic);
  }

  /** What precedes the module's types: `'cart/items/'`, or `''`. */
  get namespace(): string {
    if (!this.parent) return '';
    return this.parent.namespace + (this.definition.namespaced ? `${this.path.at(-1)}/` : '');
  }

  add(name: string, definition: ModuleDefinition, dynamic: boolean): ModuleNode {
    const child = new ModuleNode(definition, dynamic, this, name);
    this.children.set(name, child);
    return child;
  }

  find(path: string[]): ModuleNode | undefined {
    return path.length ? this.children.get(String(path[0]))?.find(path.slice(1)) : this;
  }

  /** This module and all below it, parents first. */
  subtree(): ModuleNode[] {
    return [this, ...[...this.children.values()].flatMap((child) => child.subtree())];
  }

  /** Swaps the handlers and keeps the state. */
  update({ namespaced, getters, mutations, actions, modules = {} }: ModuleDefinition): void {
    const old = this.definition;
    this.definition = {
      namespaced,
      getters: getters ?? old.getters,
      mutations: mutations ?? old.mutations,
      actions: actions ?? old.actions,
    };
    for (const [name, definition] of Object.entries(modules)) this.children.get(name)?.update(definition);
  }
}

export const stateAt = (root: Loose, path: string[]): Loose => path.reduce((state, key) => state[key], root);

/** Brings `('type', payload, options)` and `({ type, ...payload }, options)` to one form. */
export function readCall(first: string | Payload, second?: Loose, third?: CommitOptions) {
  return typeof first === 'object' && first?.type
    ? { type: first.type, payload: first as Loose, options: second as CommitOptions | undefined }
    : { type: first as string, payload: second, options: third };
}

type Handler = (payload: Loose) => Loose;

/** Every handler of a store under its full type. Several modules may answer one type. */
export class Handlers {
  readonly mutations = new Map<string, Handler[]>();
  readonly actions = new Map<string, Handler[]>();
  readonly getters = new Map<string, () => Loose>();
  readonly namespaces = new Map<string, LocalContext>();
  readonly contexts = new Map<ModuleNode, LocalContext>();

  add(store: Store, node: ModuleNode): void {
    const { namespace, definition } = node;
    const local = localContext(store, node);
    this.contexts.set(node, local);
    if (definition.namespaced) this.namespaces.set(namespace, local);

    for (const [name, mutation] of Object.entries(definition.mutations ?? {})) {
      append(this.mutations, namespace + name, (payload) => mutation.call(store, local.state, payload));
    }
    for (const [name, action] of Object.entries(definition.actions ?? {})) {
      const { root = false, handler } = typeof action === 'function' ? { handler: action } : action;
      append(this.actions, root ? name : namespace + name, (payload) => {
        const result = handler.call(store, { ...local, rootGetters: store.getters, rootState: store.state }, payload);
        return typeof result?.then === 'function' ? result : Promise.resolve(result);
      });
    }
    for (const [name, getter] of Object.entries(definition.getters ?? {})) {
      if (this.getters.has(namespace + name)) continue; // the first definition wins
      this.getters.set(namespace + name, () => getter(local.state, local.getters, store.state, store.getters));
    }
  }
}

function append(table: Map<string, Handler[]>, type: string, handler: Handler): void {
  table.set(type, [...(table.get(type) ?? []), handler]);
}

function localContext(store: Store, { namespace, path }: ModuleNode): LocalContext {
  const within =
    (method: 'commit' | 'dispatch') =>
    (...args: Parameters<typeof readCall>): Loose => {
      const { type, payload, options } = readCall(...args);
      return store[method](options?.root ? type : namespace + type, payload);
    };
  let cache: { source: object; getters: object } | undefined;
  return {
    dispatch: namespace ? within('dispatch') : store.dispatch,
    commit: namespace ? within('commit') : store.commit,
    get getters() {
      if (!namespace) return store.getters;
      if (cache?.source !== store.getters) cache = { source: store.getters, getters: gettersUnder(store, namespace) };
      return cache!.getters;
    },
    get state() {
      return stateAt(store.state, path);
    },
  };
}

function gettersUnder(store: Store, namespace: string): object {
  const getters = {};
  for (const type of Object.keys(store.getters).filter((each) => each.startsWith(namespace))) {
    Object.defineProperty(getters, type.slice(namespace.length), { enumerable: true, get: () => store.getters[type] });
  }
  return getters;
}
