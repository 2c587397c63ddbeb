import { type SetStateAction, useCallback, useInsertionEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Loose } from './host';

/** `useState`, plus a getter for code that reads after a write or after an `await`. Never call it in render. */
export function useLiveState<T = Loose>(initial?: T | (() => T)): [T, (next: SetStateAction<T>) => void, () => T] {
  const [value, setValue] = useState(initial as T);
  const latest = useRef(value);
  const shown = useLiveValue(value);
  const set = useCallback(
    (next: Loose) => {
      latest.current = typeof next === 'function' ? next(latest.current) : next;
      const show = () => setValue(() => latest.current);
      show();
      // After a timer or a promise, React would let other tasks run first.
      queueMicrotask(() => Object.is(shown(), latest.current) || flushSync(show));
    },
    [shown],
  );
  return [value, set, useCallback(() => latest.current, [])];
}

/** A getter of the value as it was last rendered, for callbacks that outlive their render. */
export function useLiveValue<T>(value: T): () => T {
  const latest = useRef(value);
  useInsertionEffect(() => void (latest.current = value));
  return useCallback(() => latest.current, []);
}

/** A function that keeps its identity, and calls the `callback` of the last render. */
export function useStableCallback<T extends (...args: Loose[]) => Loose>(callback: T | undefined): T {
  const latest = useLiveValue(callback);
  return useCallback((...args: unknown[]) => latest()?.(...args), [latest]) as T;
}

/** A copy of `target` with `value` at `path`, or `target` itself if that is there already. */
export function setIn(target: Loose, [key, ...rest]: Loose[], value: unknown): Loose {
  const inner = target[key];
  const next = rest.length ? setIn(inner, rest, value) : value;
  if (Object.is(inner, next) && key in target) return target;
  return Object.assign(Array.isArray(target) ? [...target] : { ...target }, { [key]: next });
}
