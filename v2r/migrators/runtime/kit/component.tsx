import { type ComponentType, type CSSProperties, Fragment, type FragmentInstance, type ReactNode } from 'react';
import { type Ref, useImperativeHandle, useState } from 'react';
import { currentInstance, type Instance } from '../component/Instance';
import { observer } from '../component/observer';
import { firstElement } from '../dom/elements';
import { callHandlers, type Handlers } from '../helpers/events';
import { definitions } from '../model/options';
import { dependOnShape } from '../reactivity/observe';
import type { Loose, Props } from '../types';
import { routeSlots } from './children';

/** What any component takes, and `withAttrs` puts on its root element. */
export interface Common {
  className?: string;
  style?: CSSProperties;
  nativeOn?: Handlers;
}

/** What a `ref` to a component gets. */
export class Handle {
  #fragment: FragmentInstance | null = null;
  #members: Props = {};
  #instance?: Instance;

  get $el(): HTMLElement {
    return firstElement(this.#fragment)!;
  }

  /** Calls the component's listeners, as a directive on it may. */
  $emit(event: string, ...args: unknown[]): void {
    callHandlers(this.#instance?.inputs.handlersOf(event), args);
  }

  set _instance(instance: Instance) {
    this.#instance = instance;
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

const handles = new WeakMap<Instance, Handle>();

/** Adds members to what a `ref` gets, and returns that. It is the same object in every render. */
export function useExpose<Members extends object>(members: Members): Handle & Members {
  const handle = handles.get(currentInstance('useExpose'))!;
  handle._expose(members);
  return handle as Handle & Members;
}

const defaults = new WeakMap<object, Props>();

/** Changes what a prop is wherever it is not given. */
export function setDefault(target: object, prop: string, value: unknown): void {
  defaults.set(target, { ...defaults.get(target), [prop]: value });
}

interface Options {
  /** The prop and the event of its value, where they are not `value` and `input`. */
  model?: { prop: string; event: string };
}

/** A component that renders again when reactive data that it read changes. Its listeners keep their identity. */
export function component<P>(
  view: (props: P & Common) => ReactNode,
  options: Options = {},
): ComponentType<P & Common & { ref?: Ref<Loose> } & Props> {
  const definition = { name: view.name, ...options };
  const Inner = observer(({ _handle, ...props }: Props) => {
    const instance = (_handle._instance = currentInstance(view.name));
    handles.set(instance, _handle);
    // In Vue, reading a prop follows the items that are added to it.
    for (const value of Object.values(props)) dependOnShape(value);
    return view(routeSlots(props, instance.parentModel()) as P & Common);
  }, definition);
  function Outer({ ref, ...props }: Props) {
    const [handle] = useState(() => new Handle());
    useImperativeHandle(ref, () => handle, [handle]);
    for (const [name, value] of Object.entries(defaults.get(Outer) ?? {}))
      if (props[name] === undefined) props[name] = value;
    return (
      <Fragment ref={handle._attach}>
        <Inner {...props} _handle={handle} />
      </Fragment>
    );
  }
  definitions.set(Outer, definition);
  return Object.assign(Outer, { displayName: view.name });
}
