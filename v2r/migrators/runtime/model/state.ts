// Gives a model its members, in the order in which each may use the earlier ones.
import { guarded } from '../errors';
import { asHandler } from '../dom/dispatch';
import { computed } from '../reactivity/computed';
import { defineReactive, isPlainObject, isRef, observe } from '../reactivity/observe';
import { untracked } from '../reactivity/tracking';
import type { Loose, Props } from '../types';
import { evaluate } from './options';

let settingUp: Loose = null;

/** The model whose `setup`, hook or render is running. */
export const currentModel = (): Loose => settingUp;

export function asCurrent<T>(model: Loose, run: () => T): T {
  const outer = settingUp;
  settingUp = model;
  try {
    return run();
  } finally {
    settingUp = outer;
  }
}

export function callHook(model: Loose, name: string): void {
  asCurrent(model, () => {
    for (const hook of model.$options[name] ?? []) guarded(() => hook.call(model), model, `${name} hook`);
  });
  model.$emit(`hook:${name}`);
}

function forward(model: Loose, source: Props, key: string): void {
  Object.defineProperty(model, key, {
    enumerable: true,
    configurable: true,
    get: () => (isRef(source[key]) ? source[key].value : source[key]),
    set(value) {
      const held = untracked(() => source[key]); // A render that writes a key does not depend on it.
      if (isRef(held) && !isRef(value)) held.value = value;
      else source[key] = value;
    },
  });
}

const define = (model: Loose, key: string, value: unknown) =>
  Object.defineProperty(model, key, { value, configurable: true, writable: true });

export function findProvided(model: Loose, key: PropertyKey): { value: Loose } | undefined {
  return key in model._provided ? { value: model._provided[key] } : undefined;
}

function addInjections(model: Loose): void {
  for (const [name, wanted] of Object.entries<Props>(model.$options.inject ?? {})) {
    const found = findProvided(model, wanted.from);
    if (!found && !('default' in wanted)) continue;
    const holder = { [name]: found ? found.value : evaluate(wanted.default, model) };
    defineReactive(holder, name, { deep: false });
    forward(model, holder, name);
  }
}

function runSetup(model: Loose): void {
  const context = {
    attrs: live(() => model.$attrs),
    listeners: live(() => model.$listeners),
    slots: live(() => model.$scopedSlots),
    emit: model.$emit.bind(model),
    expose: (exposed: Props = {}) => Object.keys(exposed).forEach((key) => forward(model, exposed, key)),
    root: model.$root,
    refs: model.$refs,
  };
  model._setupContext = context;
  const result = guarded(() => asCurrent(model, () => model.$options.setup(model.$props, context)), model, 'setup');
  if (typeof result === 'function') model.$options.render = result;
  else if (result) {
    model._setupState = result;
    for (const key of Object.keys(result)) forward(model, result, key);
  }
}

const live = (read: () => Props): Props =>
  new Proxy({} as Props, {
    get: (_, key: string) => read()[key],
    has: (_, key) => key in read(),
    ownKeys: () => Object.keys(read()),
    getOwnPropertyDescriptor: (_, key: string) =>
      key in read() ? { value: read()[key], enumerable: true, configurable: true } : undefined,
  });

function addData(model: Loose): void {
  // In a list, as Vue does not look for a promise here.
  const [given] = guarded(() => [evaluate(model.$options.data, model)], model, 'data()') ?? [];
  const data = isPlainObject(given) ? given : {};
  model._data = observe(data);
  for (const key of Object.keys(data)) {
    if (!/^[$_]/.test(key) && !(key in model.$props)) forward(model, data, key);
  }
}

function addComputed(model: Loose, name: string, definition: Loose): void {
  const { get, set, cache } = typeof definition === 'function' ? ({ get: definition } as Props) : definition;
  const read = () => get?.call(model, model);
  const value = computed(read);
  model._instance.disposers.add(value.dispose);
  Object.defineProperty(model, name, {
    configurable: true,
    get: cache === false ? read : value.get,
    set: (next) => set?.call(model, next),
  });
}

function addWatchers(model: Loose): void {
  const lists: Loose[] = model.$options.watch ?? [];
  // Vue keeps the watchers of one path together, whichever mixin each comes from.
  const byPath = new Map<unknown, Loose[][]>();
  const note = (path: unknown, ...rest: Loose[]) => void byPath.set(path, [...(byPath.get(path) ?? []), rest]);
  if (lists.length > 1) define(model, '$watch', note);
  for (const declared of lists) {
    if (typeof declared === 'function') guarded(() => declared.call(model), model, 'watchers');
    for (const [path, handlers] of Object.entries(declared)) {
      for (const handler of [handlers].flat()) model.$watch(path, handler);
    }
  }
  if (lists.length > 1) delete model.$watch;
  for (const [path, watchers] of byPath) for (const rest of watchers) model.$watch(path, ...rest);
}

export function provideFrom(model: Loose, values: Props): void {
  if (!model._providesOwn) model._provided = Object.create(model._provided);
  model._providesOwn = true;
  Object.defineProperties(model._provided, Object.getOwnPropertyDescriptors(values));
}

export function initialiseState(model: Loose, receiveProps: () => void): void {
  const options = model.$options;
  const computeds = Object.entries(options.computed ?? {}).filter(([name]) => !(name in (options.props ?? {})));
  // Computed values do not exist yet while the data is made.
  for (const [name] of computeds) define(model, name, undefined);
  callHook(model, 'beforeCreate');
  addInjections(model);
  for (const name of Object.keys(options.props ?? {})) forward(model, model.$props, name);
  receiveProps();
  if (options.setup) runSetup(model);
  for (const [name, method] of Object.entries<Loose>(options.methods ?? {})) {
    define(model, name, typeof method === 'function' ? asHandler(method, model) : () => {});
  }
  addData(model);
  for (const [name, definition] of Object.entries(options.computed ?? {})) {
    const isTaken = Object.getOwnPropertyDescriptor(model, name);
    if (!isTaken?.get && isTaken?.value === undefined) addComputed(model, name, definition);
  }
  addWatchers(model);
  if (options.provide) provideFrom(model, evaluate(options.provide, model) ?? {});
  callHook(model, 'created');
}
