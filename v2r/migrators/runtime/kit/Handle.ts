import type { FragmentInstance } from 'react';
import { firstElement } from '../dom/elements';
import { listenerProp } from '../names';
import type { Props } from '../types';

/** What a `ref` to a component gets. */
export class Handle {
  #fragment: FragmentInstance | null = null;
  #members: Props = {};
  readonly #props: () => Props;

  constructor(props: () => Props) {
    this.#props = props;
  }

  get $el(): HTMLElement {
    return firstElement(this.#fragment)!;
  }

  /** Calls the component's listener, as a directive on it may. */
  $emit(event: string, ...args: unknown[]): void {
    this.#props()[listenerProp(event)]?.(...args);
  }

  /** Keeps it out of reactive data. */
  get __v_skip(): boolean {
    return true;
  }

  readonly _attach = (fragment: FragmentInstance | null): void => void (this.#fragment = fragment ?? this.#fragment);

  _expose(members: Props): void {
    this.#members = members;
    for (const name of Object.keys(members)) {
      if (Object.hasOwn(this, name)) continue;
      Object.defineProperty(this, name, {
        configurable: true,
        enumerable: true,
        get: () => this.#members[name],
        set: (value) =>
          Object.getOwnPropertyDescriptor(this.#members, name)?.set
            ? (this.#members[name] = value)
            : Object.defineProperty(this, name, { value, writable: true }),
      });
    }
  }
}
