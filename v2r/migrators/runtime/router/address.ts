// The address bar and the history stack, kept by React Router's history.
import {
  createPath,
  parsePath,
  UNSAFE_createBrowserHistory as createBrowserHistory,
  UNSAFE_createHashHistory as createHashHistory,
  UNSAFE_createMemoryHistory as createMemoryHistory,
} from 'react-router';
import { collapseSlashes } from './location';
import type { RouterMode } from './types';

type History = ReturnType<typeof createBrowserHistory>;

const HISTORIES = { history: createBrowserHistory, hash: createHashHistory, abstract: createMemoryHistory };

let entriesMade = 0;
// React Router's own keys would draw on Math.random, and so shift an app's seeded sequence.
const newKey = () => `${Math.round(performance.timeOrigin).toString(36)}-${++entriesMade}`;

/** `'/shop'` for `'shop/'`, and `''` for the root. The default is the page's `<base>`. */
function readBase(base: string | undefined): string {
  const path =
    base ||
    document
      .querySelector('base')
      ?.getAttribute('href')
      ?.replace(/^https?:\/\/[^/]+/, '') ||
    '/';
  return (path.startsWith('/') ? path : `/${path}`).replace(/\/$/, '');
}

export class Address {
  readonly base: string;
  readonly history: History;
  private readonly mode: RouterMode;

  constructor(mode: RouterMode, base: string | undefined) {
    this.mode = mode;
    this.base = readBase(base);
    this.history = HISTORIES[mode]();
    this.ensureSlash();
  }

  /** The path, query and hash that the address shows, without the base. */
  get fullPath(): string {
    const { pathname, search, hash } = this.history.location;
    const { base } = this;
    const hasBase = this.mode === 'history' && `${pathname}/`.toLowerCase().startsWith(`${base.toLowerCase()}/`);
    return ((hasBase ? pathname.slice(base.length) : pathname) || '/') + search + hash;
  }

  /** Identifies the current history entry. Entries that the router did not make have none. */
  get key(): string | undefined {
    const { key } = this.history.location;
    return key === 'default' ? undefined : key;
  }

  href(fullPath: string): string {
    const path = this.mode === 'hash' ? `#${fullPath}` : fullPath;
    return this.base ? collapseSlashes(`${this.base}/${path}`) : path;
  }

  write(method: 'push' | 'replace', fullPath: string, state?: unknown): void {
    const path = this.mode === 'history' ? collapseSlashes(this.base + fullPath) : fullPath;
    const key = (method === 'replace' && this.key) || newKey();
    const entry = { pathname: '', ...parsePath(path), key };
    this.history[method](entry, state);
  }

  /** Calls `listener` when the user, or `go`, moves through the history. */
  listen(listener: (lackedSlash: boolean) => void): () => void {
    return this.history.listen(() => listener(this.ensureSlash()));
  }

  /** In hash mode the address always shows `#/`. Says whether it did not. */
  private ensureSlash(): boolean {
    if (this.mode !== 'hash' || window.location.hash.startsWith('#/')) return false;
    this.write('replace', createPath(this.history.location).replace(/^\/?/, '/'));
    return true;
  }
}
