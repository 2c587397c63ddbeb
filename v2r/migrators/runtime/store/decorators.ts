// Store modules written as classes, with the API of vuex-module-decorators. These are TypeScript's
// `experimentalDecorators`. The class itself is the module definition: they fill in its static fields.
import { stateAt } from './modules';
import type { Store } from './Store';
import type { ActionContext, ActionTree, GetterTree, Loose, ModuleDefinition, ModuleTree, MutationTree } from './types';

/** With `rawError`, an action's error reaches the caller as it is, not wrapped in one that names the action. */
export const config: { rawError?: boolean } = {};

export class VuexModule<S = Loose, R = Loose> {
  declare static namespaced?: boolean;
  declare static state?: Loose;
  declare static getters?: GetterTree<Loose, Loose>;
  declare static actions?: ActionTree<Loose, Loose>;
  declare static mutations?: MutationTree<Loose>;
  declare static modules?: ModuleTree<Loose>;
  declare context: ActionContext<S, R>;
}

export interface ModuleOptions {
  name?: string;
  namespaced?: boolean;
  /** Give each registration a state of its own. */
  stateFactory?: boolean;
  /** Register the module in `store` as soon as the class is defined. */
  dynamic?: boolean;
  store?: Store;
  preserveState?: boolean;
}

type ModuleClass<M = Loose> = (new (...args: Loose[]) => M) & ModuleDefinition;
type MethodDecorator = (prototype: object, name: string, descriptor: PropertyDescriptor) => void;

const RESERVED = ['actions', 'getters', 'mutations', 'modules', 'state', 'namespaced', 'commit', 'context'];
const optionsOf = new WeakMap<ModuleClass, ModuleOptions>();
/** Per class, the accessor for each store. The key `undefined` is the decorator's own store. */
const accessors = new WeakMap<ModuleClass, Map<Store | undefined, Loose>>();

/** The class's own copy of a table, so that a subclass never adds to its parent's. */
function tableOf(moduleClass: Loose, kind: 'getters' | 'mutations' | 'actions'): Record<string, Loose> {
  if (!Object.hasOwn(moduleClass, kind)) moduleClass[kind] = { ...moduleClass[kind] };
  return moduleClass[kind];
}

function expose(target: object, name: string, get: () => unknown): void {
  Object.defineProperty(target, name, { get, configurable: true });
}

/** What `this` is in getters and actions: the module's state and getters, and `context`. */
function viewOf(context: { state: Loose; getters: Loose; [more: string]: unknown }): object {
  const view = { context };
  for (const source of [context.state, context.getters]) {
    for (const name of Object.keys(source)) expose(view, name, () => source[name]);
  }
  return view;
}

function fieldsOf(moduleClass: ModuleClass): object {
  const fields = Object.entries(new moduleClass({}));
  return Object.fromEntries(fields.filter(([name, value]) => !RESERVED.includes(name) && typeof value !== 'function'));
}

function defineModule(moduleClass: ModuleClass, options: ModuleOptions): void {
  const state = () => fieldsOf(moduleClass);
  moduleClass.state ??= options.stateFactory ? state : state();
  moduleClass.namespaced ??= options.namespaced;
  const getters = tableOf(moduleClass, 'getters');
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(moduleClass.prototype))) {
    if (!get) continue;
    getters[name] = (state: Loose, getters: Loose, rootState: Loose, rootGetters: Loose) =>
      get.call(viewOf({ state, getters, rootState, rootGetters }));
  }
  optionsOf.set(moduleClass, options);
  if (options.dynamic) {
    if (!options.name || !options.store) throw new Error('A dynamic module needs a name and a store.');
    options.store.registerModule(options.name, moduleClass, { preserveState: options.preserveState });
  }
}

/** Makes the class's fields the state of a module, and its accessors the getters. */
export function Module(moduleClass: ModuleClass): void;
export function Module(options: ModuleOptions): (moduleClass: Loose) => void;
export function Module(argument: ModuleClass | ModuleOptions) {
  if (typeof argument === 'function') return defineModule(argument, {});
  return (moduleClass: ModuleClass) => defineModule(moduleClass, argument);
}
/** As a type, `Module` is a plain module definition. */
export type Module<S = Loose, R = Loose> = ModuleDefinition<S, R>;

/** An object that reads the module's state and getters, and whose methods commit and dispatch. */
export function getModule<M>(moduleClass: ModuleClass<M>, store?: Store): M {
  const { name, store: ownStore } = optionsOf.get(moduleClass) ?? {};
  if (!name) throw new Error('getModule() needs a module with a name: @Module({ name }).');
  if (!accessors.has(moduleClass)) accessors.set(moduleClass, new Map());
  const known = accessors.get(moduleClass)!;
  if (!known.has(store)) {
    const target = store ?? ownStore;
    if (!target) throw new Error(`getModule() needs the store of "${name}": pass it here or to @Module.`);
    known.set(store, createAccessor(moduleClass, name, target));
  }
  return known.get(store);
}

function createAccessor(moduleClass: ModuleClass, name: string, store: Store): object {
  const { state, getters = {}, mutations = {}, actions = {}, namespaced } = moduleClass;
  const prefix = namespaced ? `${name}/` : '';
  const accessor: Loose = { store };
  for (const key of Object.keys(typeof state === 'function' ? state() : state)) {
    expose(accessor, key, () => stateAt(store.state, name.split('/'))[key]);
  }
  for (const key of Object.keys(getters)) expose(accessor, key, () => store.getters[prefix + key]);
  for (const key of Object.keys(mutations)) accessor[key] = (payload: unknown) => store.commit(prefix + key, payload);
  for (const key of Object.keys(actions)) {
    accessor[key] = async (payload: unknown) => store.dispatch(prefix + key, payload);
  }
  return accessor;
}

/** The method is a mutation. In it, `this` is the module's state. */
export function Mutation(prototype: object, name: string, { value: method }: PropertyDescriptor): void {
  tableOf(prototype.constructor, 'mutations')[name] = (state: object, payload: unknown) => method.call(state, payload);
}
export type Mutation<S = Loose> = MutationTree<S>[string];

/** Lets a decorator be written both bare and with options. */
function withOptions<O>(create: (options: Partial<O>) => MethodDecorator) {
  return ((...args: Loose[]) =>
    args.length > 1 ? create({})(args[0], args[1], args[2]) : create(args[0] ?? {})) as MethodDecorator &
    ((options?: Partial<O>) => MethodDecorator);
}

interface ActionOptions {
  rawError: boolean;
  root: boolean;
}

function actionTarget(moduleClass: ModuleClass, context: ActionContext<Loose, Loose>, store: Store): object {
  const options = optionsOf.get(moduleClass);
  if (!options?.name) return viewOf({ ...context });
  const usesOwnStore = options.store && !accessors.get(moduleClass)?.has(store);
  return Object.assign(getModule(moduleClass, usesOwnStore ? undefined : store), { context });
}

/** The method is an action. With `commit`, its result is the payload of that mutation. */
export const Action = withOptions<ActionOptions & { commit: string }>(
  ({ commit, root, rawError = config.rawError }) =>
    (prototype, name, { value: method }) => {
      const moduleClass = prototype.constructor as ModuleClass;
      async function handler(this: Store, context: ActionContext<Loose, Loose>, payload: unknown) {
        try {
          const result = await method.call(actionTarget(moduleClass, context, this), payload);
          if (commit) context.commit(commit, result);
          return result;
        } catch (cause) {
          throw rawError ? cause : new Error(`The action ${name} failed: ${cause}`, { cause });
        }
      }
      tableOf(moduleClass, 'actions')[name] = { root, handler };
    },
);
export type Action<S = Loose, R = Loose> = ActionTree<S, R>[string];

/** The method is an action whose result is written into the state. */
export const MutationAction = withOptions<ActionOptions & { mutate: string[] }>(
  ({ mutate, root, rawError = config.rawError }) =>
    (prototype, name, { value: method }) => {
      async function handler(context: ActionContext<Loose, Loose>, payload: unknown) {
        try {
          const changes = await method.call(viewOf({ ...context }), payload);
          if (changes !== undefined) context.commit(name, changes);
        } catch (error) {
          if (rawError) throw error;
          console.error(`The action ${name} failed.`, error);
          throw error;
        }
      }
      tableOf(prototype.constructor, 'actions')[name] = { root, handler };
      tableOf(prototype.constructor, 'mutations')[name] = (state: Loose, changes: Loose) => {
        for (const key of mutate ?? Object.keys(changes)) {
          if (!Object.hasOwn(state, key) || !Object.hasOwn(changes, key)) {
            throw new Error(`${name} must return "${key}", and the state must have it.`);
          }
          state[key] = changes[key];
        }
      };
    },
);
