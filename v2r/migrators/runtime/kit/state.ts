// A component's state. Handlers read it as it is now, since a library's methods can be called one after another.
import { useInsertionEffect } from 'react';
import type { Props } from '../types';
import { useLatest, useOnce } from './hooks';
import { host } from './host';
import { follow } from './Life';
import { asStore, subscribe } from './stores';

/** A store that lasts as long as the component, which renders again when it changes. */
export function useStore<T extends object>(make: () => T): T {
  const store = useOnce(() => asStore(make()));
  follow(store);
  return store;
}

/** The state, and the way to change some of its fields. */
export function useFields<T extends object>(initial: T): [Readonly<T>, (...changes: Partial<T>[]) => void] {
  const state = useStore(() => initial);
  return [state, (...changes) => void Object.assign(state, ...changes)];
}

/** Calls back before the next render when a change to `store` has changed what `read` gives. */
export function useWatch<T>(store: object, read: () => T, callback: (value: T, previous: T) => unknown): void {
  const latest = useLatest({ read, callback });
  const queueCheck = useOnce(() => {
    let value = read();
    return host.job(() => {
      const previous = value;
      value = latest.current.read();
      if (!Object.is(value, previous)) latest.current.callback(value, previous);
    }, false);
  });
  const first = useOnce(() => store);
  useInsertionEffect(() => {
    if (store !== first) queueCheck();
    return subscribe(store, queueCheck);
  }, [store, first, queueCheck]);
}

export interface Live<T> {
  readonly current: T;
  /** Told of the names of the props that a render has changed. */
  onChange?(names: string[]): void;
}

/** The newest props, for a store. */
export function useLive<T extends object>(props: T): Live<T> {
  const live = useOnce((): Live<Props> => ({ current: host.share({ ...props }, { deep: false }) }));
  const given = props as Props;
  const names = Object.keys({ ...live.current, ...given }).filter(
    (name) => !Object.is(live.current[name], given[name]),
  );
  for (const name of names) host.set(live.current, name, given[name]);
  if (names.length) live.onChange?.(names);
  return live as Live<T>;
}
