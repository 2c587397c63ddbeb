// The address bar and the history stack.
import { hashHistory, type History, memoryHistory, pathHistory } from './history';
import { collapseSlashes } from './location';
import type { RouterMode } from './types';

const HISTORIES = { history: pathHistory, hash: hashHistory, abstract: memoryHistory };

let entriesMade = 0;
// A random key would draw on Math.random, and so shift an app's seeded sequence.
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
  /** How the current entry was reached. */
  action: 'POP' | 'PUSH' | 'REPLACE' = 'POP';
  private readonly mode: RouterMode;

  constructor(mode: RouterMode, base: string | undefined) {
    this.mode = mode;
    this.base = readBase(base);
    this.history = HISTORIES[mode]();
    this.ensureSlash();
  }

  /** The path, query and hash that the address shows, without the base. */
  get fullPath(): string {
    const [, pathname, rest] = /^([^?#]*)(.*)$/s.exec(this.history.entry.path)!;
    const { base } = this;
    const hasBase = this.mode === 'history' && `${pathname}/`.toLowerCase().startsWith(`${base.toLowerCase()}/`);
    return ((hasBase ? pathname.slice(base.length) : pathname) || '/') + rest;
  }

  /** Identifies the current history entry. Entries that the router did not make have none. */
  get key(): string | undefined {
    return this.history.entry.key;
  }

  href(fullPath: string): string {
    const path = this.mode === 'hash' ? `#${fullPath}` : fullPath;
    return this.base ? collapseSlashes(`${this.base}/${path}`) : path;
  }

  write(method: 'push' | 'replace', fullPath: string, state?: unknown): void {
    const path = this.mode === 'history' ? collapseSlashes(this.base + fullPath) : fullPath;
    const key = (method === 'replace' && this.key) || newKey();
    this.action = method === 'push' ? 'PUSH' : 'REPLACE';
    this.history.write(method, { path, key, state });
  }

  /** The address stays as it is written, though it may lack the base or end in a bare `#`. */
  giveKey(): void {
    this.history.rewrite({ key: this.key ?? newKey(), state: this.history.entry.state });
  }

  /** Calls `listener` when the user, or `go`, moves through the history. */
  listen(listener: (lackedSlash: boolean) => void): () => void {
    return this.history.listen(() => {
      this.action = 'POP';
      listener(this.ensureSlash());
    });
  }

  /** In hash mode the address always shows `#/`. Says whether it did not. */
  private ensureSlash(): boolean {
    if (this.mode !== 'hash' || window.location.hash.startsWith('#/')) return false;
    this.write('replace', this.history.entry.path);
    return true;
  }
}
