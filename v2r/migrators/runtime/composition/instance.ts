// What a `setup` function can ask of its component.
import { currentModel, findProvided, provideFrom } from '../model/state';
import type { Loose, Props } from '../types';
import type { InjectionKey } from './types';

export const getCurrentInstance = (): { proxy: Loose } | null => currentModel() && { proxy: currentModel() };

export const useAttrs = (): Props => currentModel()._setupContext.attrs;
export const useListeners = (): Props => currentModel()._setupContext.listeners;
export const useSlots = (): Props => currentModel()._setupContext.slots;
export const useCssModule = (name = '$style'): Record<string, string> =>
  currentModel()?.$options.cssModules?.[name] ?? {};

type Key<T> = InjectionKey<T> | string | number;

export function provide<T>(key: Key<T>, value: T): void {
  if (currentModel()) provideFrom(currentModel(), { [key]: value });
}

/** What the nearest ancestor provides under this key. */
export function inject<T>(key: Key<T>): T | undefined;
export function inject<T>(key: Key<T>, fallback: T, isFactory?: false): T;
export function inject<T>(key: Key<T>, fallback: T | (() => T), isFactory: true): T;
export function inject(key: Key<unknown>, fallback?: unknown, isFactory = false): unknown {
  const model = currentModel();
  if (!model) return;
  const found = model.$parent && findProvided(model.$parent, key);
  if (found) return found.value;
  return isFactory && typeof fallback === 'function' ? fallback.call(model) : fallback;
}
