import { guarded } from '../errors';
import { cancelJob, nextId, queueJob } from '../scheduler';
import type { Loose } from '../types';
import { trackDeep } from './observe';
import { Tracker, untracked } from './tracking';

export interface WatchOptions {
  deep?: boolean;
  immediate?: boolean;
  /** Call back at the write, not in the next flush. */
  sync?: boolean;
  /** The model to blame for errors. */
  owner?: Loose;
  label?: string;
}

/** Calls back, before the next render, when what `source` gives changes. Returns the way to stop. */
export function watch<T>(
  source: () => T,
  callback: (value: T, previous: T) => unknown,
  { deep, immediate, sync, owner, label = '' }: WatchOptions = {},
): () => void {
  const job = { id: nextId(), run };
  const tracker = new Tracker(() => (sync ? run() : queueJob(job)));
  let value = read();

  function read() {
    return tracker.track(() => {
      const result = guarded(() => ({ value: source() }), owner, `getter for watcher "${label}"`)?.value;
      if (deep) trackDeep(result);
      return result as T;
    });
  }

  function run() {
    const previous = value;
    value = read();
    // An object may have changed inside, so the same one counts too.
    if (value === previous && !deep && (typeof value !== 'object' || value === null)) return;
    untracked(() => guarded(() => callback(value, previous), owner, `callback for watcher "${label}"`));
  }

  if (immediate) {
    untracked(() => guarded(() => callback(value, undefined as T), owner, `callback for immediate watcher "${label}"`));
  }
  return () => {
    tracker.dispose();
    cancelJob(job);
  };
}
