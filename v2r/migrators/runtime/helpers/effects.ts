// Effects that run once for each cause, also under StrictMode, and report their errors.
import { useCallback, useInsertionEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { flushSync } from 'react-dom';
import { host, type Loose } from './host';
import { useStableCallback } from './state';

/** Calls back, before the browser paints, when a render has another `value` than the last. */
export function useChange<T>(value: T, callback: (value: T, previous: T) => unknown, { immediate = false } = {}): void {
  const last = useRef(immediate ? null : { value });
  const call = useStableCallback(callback);
  useLayoutEffect(() => {
    const previous = last.current;
    last.current = { value };
    if (!previous || !Object.is(previous.value, value)) host.guarded(() => call(value, previous?.value as T));
  }, [value, call]);
}

/** Runs once, after the first render and before the browser paints it. */
export const useInit = (callback: () => unknown): void => useChange(null, () => callback(), { immediate: true });

/** Runs once the component and all inside it are on the page, with what `useInit` wrote. */
export function useMount(callback: () => unknown): void {
  const call = useStableCallback(callback);
  useInit(() => host.afterMount(() => host.guarded(call, undefined, 'mounted hook')));
}

/** Runs once, as the component is removed. Its refs still hold their elements. */
export function useUnmount(callback: () => unknown): void {
  const call = useStableCallback(callback);
  const phase = useRef('shown');
  // Only an insertion effect tells a removal from StrictMode's rehearsal, but it may not set state.
  useInsertionEffect(
    () => () => {
      if (phase.current === 'hidden') queueMicrotask(() => host.guarded(call));
      phase.current = 'removed';
    },
    [call],
  );
  useLayoutEffect(() => {
    phase.current = 'shown';
    return () => void (phase.current === 'removed' ? host.guarded(call) : (phase.current = 'hidden'));
  }, [call]);
}

/** Gives a function that waits until the state that was set before it is on the page. */
export function useNextTick(): (callback?: () => unknown) => Promise<Loose> {
  // An urgent update takes the waiting ones with it. This one changes nothing itself.
  const [, hurry] = useReducer(() => null, null);
  return useCallback(async (callback) => {
    await null;
    flushSync(hurry);
    await null;
    if (callback) host.guarded(() => void callback(), undefined, 'nextTick');
  }, []);
}
