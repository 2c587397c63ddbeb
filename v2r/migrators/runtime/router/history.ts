// The stack of history entries: the browser's, or one in memory.

export interface Entry {
  /** The path, query and hash. */
  path: string;
  /** Entries that the router did not make have none. */
  key?: string;
  state?: unknown;
}

export interface History {
  readonly entry: Entry;
  /** Where a history in memory stands. */
  readonly index?: number;
  write(method: 'push' | 'replace', entry: Entry): void;
  rewrite(entry: Omit<Entry, 'path'>): void;
  go(steps: number): void;
  listen(listener: () => void): () => void;
}

function inBrowser(readPath: () => string, toUrl: (path: string) => string): History {
  const { history, location } = window;
  return {
    get entry() {
      return { path: readPath(), key: history.state?.key, state: history.state?.usr };
    },
    write(method, { path, key, state }) {
      try {
        history[`${method}State`]({ key, usr: state }, '', toUrl(path));
      } catch (error) {
        // Safari limits how often an entry may be written.
        if ((error as Error).name !== 'SecurityError') throw error;
        location[method === 'push' ? 'assign' : 'replace'](toUrl(path));
      }
    },
    rewrite: ({ key, state }) => history.replaceState({ ...history.state, key, usr: state }, ''),
    go: (steps) => history.go(steps),
    listen(listener) {
      window.addEventListener('popstate', listener);
      return () => window.removeEventListener('popstate', listener);
    },
  };
}

export const pathHistory = (): History =>
  inBrowser(
    () => location.pathname + location.search + location.hash,
    (path) => path,
  );

export const hashHistory = (): History =>
  inBrowser(
    () => location.hash.slice(1).replace(/^\/?/, '/'),
    (path) => `${location.href.split('#')[0]}#${path}`,
  );

export function memoryHistory(): History {
  const entries: Entry[] = [{ path: '/' }];
  let index = 0;
  return {
    get entry() {
      return entries[index];
    },
    get index() {
      return index;
    },
    write(method, entry) {
      if (method === 'push') entries.length = ++index;
      entries[index] = entry;
    },
    rewrite: (entry) => void Object.assign(entries[index], entry),
    go: (steps) => void (index = Math.max(0, Math.min(index + steps, entries.length - 1))),
    listen: () => () => {},
  };
}
