// One element of a kit's component: its handle, its listeners, and the stores that its last render read.
import { flushSync } from 'react-dom';
import { host as helpers } from '../helpers/host';
import type { Handler, Loose, Props } from '../types';
import { Handle } from './Handle';
import { host } from './host';
import { subscribe, versionOf } from './stores';

let rendering: Life | undefined;
let lastHeard: Life | undefined;

export function currentLife(hook: string): Life {
  if (!rendering) throw new Error(`${hook} must be called inside a kit's component`);
  return rendering;
}

/** Renders the component under way again when `store` changes. Outside a render it does nothing. */
export const follow = (store: object): void => rendering?.read(store);

/** For the app's callbacks, which may set its state: one that a render leads to waits for the commit. */
export function outsideRender<T>(callback: () => T): T | void {
  return rendering ? host.afterCommit(callback) : callback();
}

/** Calls back once the changes so far are on the page, with those that the app's listeners made. */
export function nextTick(callback: () => unknown): void {
  host.nextTick(() => {
    // An urgent update takes the waiting ones with it.
    if (lastHeard) flushSync(lastHeard.hurry);
    lastHeard = undefined;
    helpers.guarded(() => void callback(), undefined, 'nextTick');
  });
}

export class Life {
  /** The props as the app passed them, and as the view got them. */
  passed: Props = {};
  props: Props = {};
  readonly handle = new Handle(() => this.props);
  hurry: () => void = () => {};
  findRouter?: () => Loose;
  onPutAway?: () => void;

  readonly #listeners: Record<string, Handler> = {};
  readonly #subscriptions = new Map<object, () => void>();
  #read = new Map<object, number>();
  #queueRender?: () => void;

  constructor(private readonly isObserved: boolean) {}

  /** It keeps its identity, and calls the listener of the last render. */
  listener(name: string): Handler {
    return (this.#listeners[name] ??= (...args) => {
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      lastHeard = this;
      const call = () => this.passed[name]?.(...args);
      // The runtime reports errors itself, to the models around.
      return outsideRender(this.isObserved ? call : () => void helpers.guarded(call));
    });
  }

  read(store: object): void {
    if (!this.#read.has(store)) this.#read.set(store, versionOf(store));
  }

  render<T>(props: Props, view: (props: Props) => T, rerender: () => void): T {
    const outer = rendering;
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    rendering = this;
    this.props = props;
    this.#read = new Map();
    try {
      return view(props);
    } finally {
      rendering = outer;
      // Made last, so that the component's watchers go first.
      this.#queueRender ??= host.job(() => this.#isOutdated() && rerender(), true);
    }
  }

  /** Follows what the committed render read. */
  commit(): void {
    for (const [store, stop] of this.#subscriptions)
      if (!this.#read.has(store) && this.#subscriptions.delete(store)) stop();
    for (const store of this.#read.keys())
      if (!this.#subscriptions.has(store)) this.#subscriptions.set(store, subscribe(store, this.#queueRender!));
    if (this.#isOutdated()) this.#queueRender!();
  }

  end(): void {
    this.#read.clear();
    this.commit();
  }

  #isOutdated(): boolean {
    for (const [store, version] of this.#read) if (versionOf(store) !== version) return true;
    return false;
  }
}
