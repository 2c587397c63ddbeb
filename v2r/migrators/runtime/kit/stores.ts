// State that several components of a kit share, or that a library's API lets the app write to.
import { host } from './host';

const records = new WeakMap<object, { version: number; listeners: Set<() => void> }>();

function recordOf(store: object) {
  if (!records.has(store)) records.set(store, { version: 0, listeners: new Set() });
  return records.get(store)!;
}

export const versionOf = (store: object): number => recordOf(store).version;

export function changed(store: object): void {
  const record = recordOf(store);
  record.version++;
  for (const listener of record.listeners) listener();
}

export function subscribe(store: object, listener: () => void): () => void {
  const { listeners } = recordOf(store);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Makes a write to one of the fields of `target` count as a change to it, or else calls `onChange`. */
export function asStore<T extends object>(target: T, onChange: (name: string) => void = () => changed(target)): T {
  for (const [name, initial] of Object.entries(target)) {
    let value = initial;
    function set(next: unknown) {
      if (Object.is(next, value)) return;
      value = next;
      onChange(name);
    }
    Object.defineProperty(target, name, { get: () => value, set });
  }
  return host.share(target, { deep: false });
}
