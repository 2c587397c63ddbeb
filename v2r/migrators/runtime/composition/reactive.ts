import { isObserved, isPlainObject, isRef, isShallowObserved, observe } from '../reactivity/observe';
import type { Loose } from '../types';
import type { DeepReadonly, UnwrapNestedRefs } from './types';

/** Adds marks that copies and JSON leave out. */
export function marked<T>(target: T, marks: Record<string, unknown>): T {
  for (const [name, value] of Object.entries(marks)) Object.defineProperty(target, name, { value, configurable: true });
  return target;
}

export const isReadonly = (value: Loose): boolean => Boolean(value?.__v_isReadonly);
export const isShallow = (value: Loose): boolean => Boolean(value?.__v_isShallow) || isShallowObserved(value);
export const isReactive = (value: Loose): boolean => isObserved(toRaw(value));
export const isProxy = (value: unknown): boolean => isReactive(value) || isReadonly(value);
export const toRaw = <T>(value: T): T => (value as Loose)?.__v_raw ?? value;

/** Makes the object itself reactive, and returns it. */
export const reactive = <T extends object>(target: T): UnwrapNestedRefs<T> =>
  (isReadonly(target) ? target : observe(target)) as Loose;

export const shallowReactive = <T extends object>(target: T): T =>
  isReadonly(target) ? target : observe(target, { deep: false });

export const markRaw = <T extends object>(target: T): T =>
  Object.isExtensible(target) ? marked(target, { __v_skip: true }) : target;

function readonlyViews({ deep }: { deep: boolean }) {
  const views = new WeakMap<object, object>();
  return function viewOf(target: Loose): Loose {
    if (!isPlainObject(target) || isReadonly(target)) return target;
    if (views.has(target)) return views.get(target);
    const view = marked(Object.create(Object.getPrototypeOf(target)), {
      __v_raw: target,
      __v_isReadonly: true,
      __v_isRef: isRef(target),
      __v_isShallow: !deep || isShallow(target),
    });
    for (const key of Object.keys(target)) {
      const get = () => (deep ? viewOf(target[key]) : target[key]);
      Object.defineProperty(view, key, { get, set() {}, enumerable: true, configurable: true });
    }
    views.set(target, view);
    return view;
  };
}

/** A view of the keys that the object has now. Writes to it are ignored; arrays in it stay writable. */
export const readonly: <T extends object>(target: T) => DeepReadonly<UnwrapNestedRefs<T>> = readonlyViews({
  deep: true,
});
export const shallowReadonly: <T extends object>(target: T) => Readonly<T> = readonlyViews({ deep: false });
