/* eslint-disable @typescript-eslint/no-explicit-any -- state and payloads are the app's own, often untyped */
import type { Store } from './Store';

/** A value whose type only the app knows. */
export type Loose = any;

export interface Payload {
  type: string;
}
export interface MutationPayload extends Payload {
  payload: Loose;
}
export type ActionPayload = MutationPayload;

export interface CommitOptions {
  /** In a namespaced module, address the type without the module's namespace. */
  root?: boolean;
}
export type DispatchOptions = CommitOptions;

export interface Commit {
  (type: string, payload?: Loose, options?: CommitOptions): void;
  <P extends Payload>(payloadWithType: P, options?: CommitOptions): void;
}
export interface Dispatch {
  (type: string, payload?: Loose, options?: DispatchOptions): Promise<Loose>;
  <P extends Payload>(payloadWithType: P, options?: DispatchOptions): Promise<Loose>;
}

/** The store as one module sees it. */
export interface LocalContext<S = Loose> {
  commit: Commit;
  dispatch: Dispatch;
  readonly state: S;
  readonly getters: Loose;
}
export interface ActionContext<S, R> extends LocalContext<S> {
  rootState: R;
  rootGetters: Loose;
}

export type Getter<S, R> = (state: S, getters: Loose, rootState: R, rootGetters: Loose) => Loose;
export type ActionHandler<S, R> = (this: Store<R>, context: ActionContext<S, R>, payload?: Loose) => Loose;
export type GetterTree<S, R> = Record<string, Getter<S, R>>;
export type MutationTree<S> = Record<string, (state: S, payload?: Loose) => Loose>;
export type ActionTree<S, R> = Record<string, ActionHandler<S, R> | { root?: boolean; handler: ActionHandler<S, R> }>;
export type ModuleTree<R> = Record<string, ModuleDefinition<Loose, R>>;
export type Plugin<S> = (store: Store<S>) => unknown;

export interface ModuleDefinition<S = Loose, R = Loose> {
  namespaced?: boolean;
  state?: S | (() => S);
  getters?: GetterTree<S, R>;
  mutations?: MutationTree<S>;
  actions?: ActionTree<S, R>;
  modules?: ModuleTree<R>;
}

export interface StoreOptions<S> extends ModuleDefinition<S, S> {
  plugins?: Plugin<S>[];
  /** In development, report writes to the state that happen outside a mutation. */
  strict?: boolean;
  devtools?: boolean;
}

export type Subscriber<S> = (call: MutationPayload, state: S) => unknown;
export interface ActionSubscriber<S> {
  before?: Subscriber<S>;
  after?: Subscriber<S>;
  error?: (action: ActionPayload, state: S, error: Loose) => unknown;
}

// The names that Vuex gives to these types.
export type SubscribeOptions = { prepend?: boolean };
export type ActionErrorSubscriber<P, S> = (action: P, state: S, error: Error) => unknown;
export type ActionSubscribersObject<_P, S> = ActionSubscriber<S>;
export type SubscribeActionOptions<_P, S> = Subscriber<S> | ActionSubscriber<S>;
export type ActionObject<S, R> = { root?: boolean; handler: ActionHandler<S, R> };
