import { computed as cached } from '../reactivity/computed';
import { defineReactive, isObserved, isRef as hasRefMark } from '../reactivity/observe';
import { Dep } from '../reactivity/tracking';
import type { Loose } from '../types';
import { marked } from './reactive';
import { getCurrentScope } from './scope';
import type { ComputedRef, Ref, ShallowUnwrapRef, ToRef, ToRefs, WritableComputedOptions } from './types';

const deps = new WeakMap<Ref, Dep>();

export const isRef = <T>(value: Ref<T> | unknown): value is Ref<T> => hasRefMark(value);
export const unref = <T>(value: T | Readonly<Ref<T>>): T => (isRef<T>(value) ? value.value : (value as T));
export const triggerRef = (target: Ref): void => deps.get(target)?.notify();

function hold(value: unknown, deep: boolean): Ref {
  if (isRef(value)) return value;
  const holder = marked({ value }, { __v_isRef: true, __v_isShallow: !deep }) as Ref;
  deps.set(holder, defineReactive(holder, 'value', { deep }));
  return holder;
}

function accessor<T>(get: () => T, set?: (value: T) => unknown): Ref<T> {
  const value = { get, set: set ?? (() => {}), enumerable: true, configurable: true };
  return marked(Object.defineProperty({}, 'value', value), { __v_isRef: true }) as Ref<T>;
}

export function ref<T>(value: T | Ref<T>): Ref<T>;
export function ref<T = Loose>(): Ref<T | undefined>;
export function ref(value?: unknown): Ref {
  return hold(value, true);
}

export function shallowRef<T>(value: T | Ref<T>): Ref<T>;
export function shallowRef<T = Loose>(): Ref<T | undefined>;
export function shallowRef(value?: unknown): Ref {
  return hold(value, false);
}

export function customRef<T>(make: (track: () => void, trigger: () => void) => WritableComputedOptions<T>): Ref<T> {
  const dep = new Dep();
  const { get, set } = make(dep.depend.bind(dep), dep.notify.bind(dep));
  return accessor(get, set);
}

export function computed<T>(read: () => T): ComputedRef<T>;
export function computed<T>(options: WritableComputedOptions<T>): Ref<T>;
export function computed(given: Loose): Ref {
  const isReadonly = typeof given === 'function';
  const value = cached(isReadonly ? given : given.get);
  getCurrentScope()?.effects.add(value.dispose);
  return marked(accessor(value.get, given.set), { __v_isReadonly: isReadonly, effect: value });
}

export function toRef<T extends object, K extends keyof T>(source: T, key: K, fallback?: T[K]): ToRef<T[K]> {
  const read = () => (source[key] === undefined ? fallback : source[key]) as T[K];
  return (isRef(source[key]) ? source[key] : accessor(read, (value) => (source[key] = value))) as Loose;
}

export function toRefs<T extends object>(source: T): ToRefs<T> {
  const refs: Loose = Array.isArray(source) ? [] : {};
  for (const key in source) refs[key] = toRef(source, key);
  return refs;
}

/** An object through which the refs in `source` are read and written without `.value`. */
export function proxyRefs<T extends object>(source: T): ShallowUnwrapRef<T> {
  if (isObserved(source)) return source as Loose;
  const held: Loose = source;
  const unwrapped = (key: string) => ({
    enumerable: true,
    configurable: true,
    get: () => unref(held[key]),
    set: (value: unknown) => (isRef(held[key]) && !isRef(value) ? (held[key].value = value) : (held[key] = value)),
  });
  return Object.create(Object.prototype, Object.fromEntries(Object.keys(source).map((key) => [key, unwrapped(key)])));
}
