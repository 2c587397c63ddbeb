import { computed } from '../reactivity/computed';
import { defineReactive, del, set } from '../reactivity/observe';
import { watch } from '../reactivity/watch';
import { nextTick } from '../scheduler';
import { addInternals } from './internals';
import { Handlers, ModuleNode, readCall, stateAt } from './modules';
import type {
  ActionSubscriber,
  Commit,
  Dispatch,
  LocalContext,
  Loose,
  ModuleDefinition,
  MutationPayload,
  Payload,
  StoreOptions,
  Subscriber,
} from './types';

const development = Boolean((import.meta as { env?: { DEV?: boolean } }).env?.DEV);

function complain(message: string): void {
  if (development) console.error(`[store] ${message}`);
}

const toPath = (path: string | string[]) => (typeof path === 'string' ? [path] : path);

function subscribeTo<T>(list: T[], subscriber: T, prepend?: boolean): () => void {
  if (!list.includes(subscriber)) list.splice(prepend ? 0 : list.length, 0, subscriber);
  return () => {
    if (list.includes(subscriber)) list.splice(list.indexOf(subscriber), 1);
  };
}

/** Reactive application state that changes through named mutations. It has the API of Vuex 3. */
export class Store<S = Loose> {
  /** Cached values derived from the state, under their full types. */
  getters: Loose = {};
  readonly strict: boolean;

  // Not `#private`: plugins hand the store to proxies and copy it.
  private readonly holder: { state: S };
  private readonly root: ModuleNode;
  private handlers = new Handlers();
  private disposers: (() => void)[] = [];
  private committing = false;
  private readonly subscribers: Subscriber<S>[] = [];
  private readonly actionSubscribers: ActionSubscriber<S>[] = [];

  constructor(options: StoreOptions<S> = {}) {
    this.commit = this.commit.bind(this) as Commit;
    this.dispatch = this.dispatch.bind(this) as Dispatch;
    this.strict = options.strict ?? false;
    this.root = new ModuleNode(options, false);
    this.holder = { state: this.root.initialState };
    this.install(this.root, true);
    defineReactive(this.holder, 'state', { deep: true });
    this.publishGetters();
    if (this.strict && development) {
      const check = () => this.committing || complain('The state changed outside a mutation.');
      watch(() => this.state, check, { deep: true, sync: true });
    }
    for (const plugin of options.plugins ?? []) plugin(this);
  }

  get state(): S {
    return this.holder.state;
  }

  set state(_state: S) {
    complain('Use replaceState() to replace the state.');
  }

  /** Runs a mutation. */
  commit(typeOrPayload: string | Payload, argument?: Loose, _options?: Loose): void {
    const { type, payload } = readCall(typeOrPayload, argument);
    const mutations = this.handlers.mutations.get(type);
    if (!mutations) return complain(`Unknown mutation: ${type}`);
    this.mutate(() => mutations.forEach((mutation) => mutation(payload)));
    const call = { type, payload };
    for (const subscriber of [...this.subscribers]) subscriber(call, this.state);
  }

  /** Runs an action, and gives its result as a promise. */
  dispatch(typeOrPayload: string | Payload, argument?: Loose, _options?: Loose): Promise<Loose> {
    const { type, payload } = readCall(typeOrPayload, argument);
    const actions = this.handlers.actions.get(type);
    if (!actions) return complain(`Unknown action: ${type}`) as never;
    const call = { type, payload };
    this.announce('before', call);
    const result = actions.length > 1 ? Promise.all(actions.map((action) => action(payload))) : actions[0](payload);
    return new Promise((resolve, reject) => {
      result.then(
        (value: unknown) => {
          this.announce('after', call);
          resolve(value);
        },
        (error: unknown) => {
          this.announce('error', call, error);
          reject(error);
        },
      );
    });
  }

  /** Calls `subscriber` after every mutation. Returns the function that unsubscribes. */
  subscribe(subscriber: Subscriber<S>, options?: { prepend?: boolean }): () => void {
    return subscribeTo(this.subscribers, subscriber, options?.prepend);
  }

  subscribeAction(subscriber: Subscriber<S> | ActionSubscriber<S>, options?: { prepend?: boolean }): () => void {
    const stages = typeof subscriber === 'function' ? { before: subscriber } : subscriber;
    return subscribeTo(this.actionSubscribers, stages, options?.prepend);
  }

  watch<T>(
    source: (state: S, getters: Loose) => T,
    callback: (value: T, old: T) => void,
    options?: { deep?: boolean; immediate?: boolean },
  ): () => void {
    return watch(() => source(this.state, this.getters), callback as Loose, options);
  }

  replaceState(state: S): void {
    this.mutate(() => (this.holder.state = state));
  }

  registerModule(path: string | string[], definition: ModuleDefinition, options?: { preserveState?: boolean }): void {
    const names = toPath(path);
    const parent = this.root.find(names.slice(0, -1));
    if (!parent || !names.length) throw new Error(`The module "${names.join('/')}" has no parent module.`);
    this.install(parent.add(String(names.at(-1)), definition, true), !options?.preserveState);
    this.publishGetters();
  }

  unregisterModule(path: string | string[]): void {
    const names = toPath(path);
    const node = this.root.find(names);
    const name = String(names.at(-1));
    if (node?.dynamic) node.parent?.children.delete(name);
    this.mutate(() => del(stateAt(this.state, names.slice(0, -1)), name));
    this.reinstall();
  }

  hasModule(path: string | string[]): boolean {
    return this.root.find(toPath(path)) !== undefined;
  }

  /** Swaps getters, mutations and actions, and keeps the state. */
  hotUpdate(definition: ModuleDefinition): void {
    this.root.update(definition);
    this.reinstall();
    const { state } = this;
    this.replaceState(null as S); // makes every reader look at the new getters
    this.replaceState(state);
  }

  /** A namespaced module's view of the store, or undefined if there is no such module. */
  moduleContext(namespace: string): LocalContext | undefined {
    return this.handlers.namespaces.get(namespace.endsWith('/') ? namespace : `${namespace}/`);
  }

  /** The state of the module with this namespace, such as `'cart/items'`. */
  moduleState(namespace: string): Loose {
    return this.moduleContext(namespace)?.state;
  }

  private mutate(change: () => void): void {
    const outer = this.committing;
    this.committing = true;
    try {
      change();
    } finally {
      this.committing = outer;
    }
  }

  private announce(stage: keyof ActionSubscriber<S>, call: MutationPayload, error?: unknown): void {
    try {
      for (const subscriber of [...this.actionSubscribers]) {
        if (stage === 'error') subscriber.error?.(call, this.state, error);
        else subscriber[stage]?.(call, this.state);
      }
    } catch (failure) {
      complain(`An action subscriber failed: ${failure}`);
    }
  }

  private install(top: ModuleNode, withState: boolean): void {
    for (const node of top.subtree()) {
      if (withState && node.parent) {
        const parentState = stateAt(this.state, node.parent.path);
        this.mutate(() => set(parentState, node.path.at(-1)!, node.initialState));
      }
      this.handlers.add(this, node);
    }
  }

  private reinstall(): void {
    this.handlers = new Handlers();
    this.install(this.root, false);
    this.publishGetters();
  }

  /** All getters start afresh, since one may have read another that did not exist yet. */
  private publishGetters(): void {
    const stale = this.disposers;
    if (stale.length) nextTick(() => stale.forEach((dispose) => dispose()));
    this.disposers = [];
    this.getters = {};
    for (const [type, getter] of this.handlers.getters) {
      const value = computed(getter);
      this.disposers.push(() => value.dispose());
      Object.defineProperty(this.getters, type, { enumerable: true, get: () => value.get() });
    }
  }
}

addInternals(Store.prototype);

export const createStore = <S = Loose>(options?: StoreOptions<S>): Store<S> => new Store(options);
