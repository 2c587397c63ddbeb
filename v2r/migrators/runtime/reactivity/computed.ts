import { Tracker } from './tracking';

export interface Computed<T> {
  get(): T;
  dispose(): void;
}

/** A value that is worked out when it is read, and kept until something that it read changes. */
export function computed<T>(read: () => T): Computed<T> {
  let value: T;
  let stale = true;
  const tracker = new Tracker(() => (stale = true));
  return {
    get() {
      try {
        if (stale) {
          value = tracker.track(read);
          stale = false;
        }
      } finally {
        tracker.depend();
      }
      return value;
    },
    dispose: () => tracker.dispose(),
  };
}
