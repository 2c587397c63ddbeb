// Makes data reactive in place. Proxies would change identity, and so break `===` and `indexOf`.
// As in Vue 2, a new key or a write by index notifies nobody: that takes `set`.
import type { Loose } from '../types';
import { Dep, isTracking } from './tracking';

/** For each observed object, the Dep of its set of keys or items. */
const shapes = new WeakMap<object, { dep: Dep; deep: boolean }>();

export const functionsInData = new WeakSet<object>();

/** The bridge shares each observed object with Vue. */
export const observers: {
  onObserve?(target: Loose, shape: Dep, deep: boolean): void;
  /** Whether this is a bridged library's data. */
  isForeign?(target: Loose): boolean;
} = {};

export const isPlainObject = (value: unknown): value is Record<string, Loose> =>
  Object.prototype.toString.call(value) === '[object Object]';
export const isObserved = (value: Loose): boolean => shapes.has(value);
export const isShallowObserved = (value: Loose): boolean => shapes.get(value)?.deep === false;
export const isRef = (value: Loose): boolean => value?.__v_isRef === true;

const isObservable = (value: Loose) =>
  (Array.isArray(value) || isPlainObject(value)) && Object.isExtensible(value) && !isOpaque(value);
/** Models, refs and React elements are not data. */
const isOpaque = (value: Loose) => value.__v_skip || value.$$typeof || isRef(value);

// Own properties, since a bridged library's Vue replaces the prototype of the arrays it sees.
const mutators = Object.fromEntries(
  ['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'reverse'].map((name) => {
    function value(this: unknown[], ...args: unknown[]) {
      const result = Object.getPrototypeOf(this)[name].apply(this, args);
      if (name !== 'sort') args.forEach((item) => observe(item));
      shapes.get(this)?.dep.notify();
      return result;
    }
    return [name, { value, configurable: true, writable: true }];
  }),
);

export function observe<T>(value: T, { deep = true } = {}): T {
  const target: Loose = value;
  if (typeof target === 'function') functionsInData.add(target);
  if (typeof target !== 'object' || shapes.has(target) || !isObservable(target)) return value;
  const dep = new Dep();
  shapes.set(target, { dep, deep });
  observers.onObserve?.(target, dep, deep);
  if (Array.isArray(target)) {
    Object.defineProperties(target, mutators);
    if (deep) target.forEach((item) => observe(item));
  } else {
    for (const key of Object.keys(target)) defineReactive(target, key, { deep });
  }
  return value;
}

/** Items are read without accessors, so reading an array counts as reading each item's shape. */
export function dependOnShape(value: Loose, seen?: Set<unknown>): void {
  const shape = shapes.get(value);
  if (!shape) return;
  shape.dep.depend();
  if (!Array.isArray(value) || seen?.has(value)) return;
  const visited = (seen ?? new Set()).add(value);
  for (const item of value) dependOnShape(item, visited);
}

/** When keys or items last came or went, in `value` or in one of its items. Reading it follows that. */
export function revisionOf(value: Loose): number {
  dependOnShape(value);
  const parts = Array.isArray(value) ? [value, ...value] : [value];
  return parts.reduce((last, part) => Math.max(last, shapes.get(part)?.dep.changedAt ?? 0), 0);
}

export function defineReactive(target: Loose, key: string, { deep = true } = {}): Dep {
  const dep = new Dep();
  const existing = Object.getOwnPropertyDescriptor(target, key);
  if (existing?.configurable === false) return dep;
  const { get, set } = existing ?? {};
  let stored = get && !set ? undefined : target[key];
  if (deep) observe(stored);
  Object.defineProperty(target, key, {
    enumerable: true,
    configurable: true,
    get() {
      const value = get ? get.call(target) : stored;
      if (isTracking()) {
        dep.depend();
        dependOnShape(value);
      }
      return deep && isRef(value) ? value.value : value;
    },
    set(next) {
      const value = get ? get.call(target) : stored;
      if (!hasChanged(value, next) || (get && !set)) return;
      if (set) set.call(target, next);
      else if (deep && isRef(value) && !isRef(next)) return void (value.value = next);
      else stored = next;
      if (deep) observe(next);
      dep.notify();
    },
  });
  return dep;
}

export const hasChanged = (before: unknown, after: unknown): boolean => !Object.is(before, after);

const isIndex = (target: unknown, key: Loose) => Array.isArray(target) && /^\d+$/.test(String(key));

/** Writes a key or an index so that readers notice, even if it is new. */
export function set<T>(target: Loose, key: Loose, value: T): T {
  if (observers.isForeign?.(target)) observe(target);
  if (isIndex(target, key)) {
    target.length = Math.max(target.length, key);
    target.splice(key, 1, value);
    return value;
  }
  const isKnown = key in target && !(key in Object.prototype);
  if (!isKnown && target._isModel) return value;
  target[key] = value;
  const shape = shapes.get(target);
  if (!isKnown && shape) {
    defineReactive(target, key, shape);
    shape.dep.notify();
  }
  return value;
}

export function del(target: Loose, key: Loose): void {
  if (observers.isForeign?.(target)) observe(target);
  if (isIndex(target, key)) target.splice(key, 1);
  else if (!target._isModel && Object.hasOwn(target, key)) {
    delete target[key];
    shapes.get(target)?.dep.notify();
  }
}

/** Reads everything inside a value, for a deep watcher. */
export function trackDeep(value: Loose, seen = new Set<unknown>()): void {
  if (isRef(value)) return trackDeep(value.value, seen);
  if (typeof value !== 'object' || !value || seen.has(value) || Object.isFrozen(value) || isOpaque(value)) return;
  seen.add(value);
  shapes.get(value)?.dep.depend();
  for (const inner of Object.values(value)) trackDeep(inner, seen);
}
