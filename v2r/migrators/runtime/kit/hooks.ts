import { type RefObject, useLayoutEffect, useRef } from 'react';
import { hasContent, type Slot } from '../helpers/values';
import { guarded } from '../errors';
import { afterCommit, Commit } from '../scheduler';

/** Whether a slot was given. */
export const isFilled = (slot: Slot): boolean => typeof slot === 'function' || hasContent(slot);

/** The value of the last render, for callbacks that outlive theirs. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Calls back once a render with another `value` is on the page, and before any `nextTick` callback. */
export function useChange<T>(value: T, callback: (value: T, previous: T) => unknown): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const previous = last.current;
    last.current = value;
    if (!Object.is(value, previous)) afterCommit(Commit.MOUNTED, () => guarded(() => callback(value, previous)));
  });
}
