// Hooks for components that need no model class. All but `useQueuedState` need an `observer`.
import { type Dispatch, type SetStateAction, useImperativeHandle, useRef, useState } from 'react';
import { guarded } from '../errors';
import { computed } from '../reactivity/computed';
import { observe } from '../reactivity/observe';
import { untracked } from '../reactivity/tracking';
import { watch, type WatchOptions } from '../reactivity/watch';
import { nextId, queueJob } from '../scheduler';
import type { Props } from '../types';
import { currentInstance } from './Instance';

/**
 * `useState` whose updates render in the scheduler's flush. React's own render before a watcher
 * when set by a click, and after `nextTick` when set by a timer.
 */
export function useQueuedState<T>(initial: T | (() => T)): [T, Dispatch<SetStateAction<T>>] {
  const [value, setValue] = useState(initial);
  const [queueValue] = useState(() => {
    const updates: SetStateAction<T>[] = [];
    const job = {
      id: nextId(),
      rendersReact: true,
      run: () => updates.splice(0).forEach((update) => setValue(update)),
    };
    return (update: SetStateAction<T>) => {
      updates.push(update);
      queueJob(job);
    };
  });
  return [value, queueValue];
}

/** StrictMode would call the initialiser of a state twice. */
export function useOnce<T>(make: () => T): T {
  const made = useRef<{ value: T }>(null);
  return (made.current ??= { value: untracked(make) }).value;
}

/** An object that lasts as long as the component. Change it in place; its getters are cached. */
export function useObservable<T extends object>(make: () => T): T {
  const { disposers } = currentInstance('useObservable');
  return useOnce(() => {
    const state = make();
    for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(state))) {
      if (!get) continue;
      const value = computed(() => get.call(state));
      disposers.add(value.dispose);
      Object.defineProperty(state, name, { get: value.get, set: set ?? (() => {}), enumerable: false });
    }
    return observe(state);
  });
}

/** Calls back before the render that follows a change. Both functions are those of the first render. */
export function useWatch<T>(
  source: () => T,
  callback: (value: T, previous: T) => unknown,
  options?: WatchOptions,
): void {
  const instance = currentInstance('useWatch');
  useOnce(() => {
    instance.job.waitsForCommit = true;
    instance.disposers.add(watch(source, callback, options));
  });
}

/** The props that `observer` was told of, as one reactive object, for watchers and callbacks that outlive a render. */
export const useProps = (): Props => currentInstance('useProps').inputs.declared;

/** The attributes and listeners that the parent passed beside the props, for handing them on. */
export function usePassed(): { readonly attrs: Props; readonly listeners: Props } {
  const { inputs } = currentInstance('usePassed');
  return useOnce(() => ({
    get attrs() {
      return inputs.attrs();
    },
    get listeners() {
      return inputs.listeners();
    },
  }));
}

/** Gives a parent's `ref` these methods. */
export function useHandle(methods: Props): void {
  useImperativeHandle(currentInstance('useHandle').inputs.ref, () => methods);
}

/** Runs once, before the first render shows anything. */
export function useCreated(callback: () => unknown): void {
  useOnce(() => void guarded(callback, undefined, 'created hook'));
}

function useLifecycle(name: string, callback: () => unknown): void {
  const { hooks, job } = currentInstance(`The ${name} hook`);
  job.waitsForCommit ||= name === 'beforeUpdate' || name === 'updated';
  useOnce(() => (hooks[name] ??= []).push(callback));
}

/** Runs once the component and all inside it are on the page. */
export const useMounted = (callback: () => unknown): void => useLifecycle('mounted', callback);
export const useBeforeUpdate = (callback: () => unknown): void => useLifecycle('beforeUpdate', callback);
export const useUpdated = (callback: () => unknown): void => useLifecycle('updated', callback);
export const useActivated = (callback: () => unknown): void => useLifecycle('activated', callback);
export const useDeactivated = (callback: () => unknown): void => useLifecycle('deactivated', callback);
export const useBeforeDestroy = (callback: () => unknown): void => useLifecycle('beforeDestroy', callback);
export const useDestroyed = (callback: () => unknown): void => useLifecycle('destroyed', callback);
