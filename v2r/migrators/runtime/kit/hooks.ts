// Hooks that keep a Vue library's timing. Each calls back once for each cause, also under StrictMode.
import { type RefObject, useInsertionEffect, useLayoutEffect, useRef } from 'react';
import { host as helpers } from '../helpers/host';
import { host } from './host';

/** StrictMode would call the initialiser of a state twice. */
export function useOnce<T>(make: () => T): T {
  const made = useRef<{ value: T }>(null);
  return (made.current ??= { value: make() }).value;
}

/** The value of the last render, for callbacks that outlive theirs. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Runs once the component and all inside it are on the page. */
export function useMounted(callback: () => unknown): void {
  const phase = useRef<'new' | 'shown' | 'removed'>('new');
  useInsertionEffect(() => () => void (phase.current = 'removed'), []);
  useLayoutEffect(() => {
    if (phase.current !== 'new') return;
    phase.current = 'shown';
    host.afterCommit(() => phase.current === 'shown' && helpers.guarded(callback));
  });
}

/** Runs after React has removed the component for good. Only an insertion effect lasts exactly that long. */
export function useUnmounted(callback: () => unknown): void {
  const latest = useLatest(callback);
  useInsertionEffect(() => () => host.afterRemoval(() => helpers.guarded(latest.current)), [latest]);
}

/** Calls back once a render with another `value` is on the page, and before any `nextTick` callback. */
export function useChange<T>(value: T, callback: (value: T, previous: T) => unknown): void {
  const last = useRef<{ value: T }>(null);
  useLayoutEffect(() => {
    const previous = last.current;
    last.current = { value };
    if (previous && !Object.is(value, previous.value))
      host.afterCommit(() => helpers.guarded(() => callback(value, previous.value)));
  });
}

/** Calls back after each render but the first. */
export const useUpdated = (callback: () => unknown): void => useChange({}, () => callback());

/**
 * Brings a store in step with a prop, during the render that has another `value`, or a list whose items have
 * come or gone in place. With `immediate`, the first render counts too.
 */
export function useSync<T>(value: T, callback: (value: T) => unknown, { immediate = false } = {}): void {
  const now = { value, revision: host.revisionOf(value) };
  const last = useRef(immediate ? null : now);
  const isSame = last.current && Object.is(last.current.value, value) && last.current.revision === now.revision;
  last.current = now;
  if (!isSame) helpers.guarded(() => void callback(value));
}
