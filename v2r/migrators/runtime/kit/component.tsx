import { type ComponentType, type CSSProperties, Fragment, memo, type ReactNode, type Ref } from 'react';
import { useImperativeHandle, useInsertionEffect, useReducer, useRef, useState } from 'react';
import type { Handlers } from '../helpers/events';
import { isSuspension } from '../jsx/suspension';
import { isListener } from '../names';
import type { Loose, Props } from '../types';
import type { Handle } from './Handle';
import { host } from './host';
import { currentLife, Life } from './Life';

/** What any component takes, and `withAttrs` puts on its root element. */
export interface Common {
  className?: string;
  style?: CSSProperties;
  nativeOn?: Handlers;
}

/** Adds members to what a `ref` gets, and returns that. It is the same object in every render. */
export function useExpose<Members extends object>(members: Members): Handle & Members {
  const { handle } = currentLife('useExpose');
  handle._expose(members);
  return handle as Handle & Members;
}

/** Calls back when a `KeepAlive` around the component puts it away. */
export function usePutAway(callback: () => void): void {
  currentLife('usePutAway').onPutAway = callback;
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

const increment = (count: number) => count + 1;

function useView(view: (props: Loose) => ReactNode, { _life: life, ...props }: Props): ReactNode {
  const rerender = useReducer(increment, 0)[1];
  useInsertionEffect(() => life.commit());
  useInsertionEffect(() => () => life.end(), [life]);
  return life.render(props, view, rerender);
}

/** As in Vue, an error in a slot is reported and the last output stays. React would take the page down. */
function keepingLastOutput(render: (props: Props) => ReactNode): ComponentType<Props> {
  return memo(function View(props: Props) {
    const output = useRef<ReactNode>(null);
    try {
      output.current = render(props);
    } catch (error) {
      if (isSuspension(error)) throw error;
      console.error(error);
    }
    return output.current;
  });
}

/**
 * A component with a handle for its `ref`, and listeners that keep their identity. In an app that has the runtime,
 * it also renders again when reactive data that it read changes.
 */
export function component<P>(
  view: (props: P & Common) => ReactNode,
  options: Options = {},
): ComponentType<P & Common & { ref?: Ref<Loose> } & Props> {
  const described = { name: view.name, ...options };
  const Render = (props: Props) => useView(view, props);
  const Plain = keepingLastOutput(Render);
  let Observed: ComponentType<Props> | undefined;

  function start() {
    Observed ??= host.observing?.(Render, described);
    return { View: Observed ?? Plain, life: new Life(Boolean(Observed)) };
  }

  function Kit({ ref, ...passed }: Props) {
    const [{ View, life }] = useState(start);
    life.hurry = useReducer(() => null, null)[1];
    life.passed = passed;
    useImperativeHandle(ref, () => life.handle, [life]);
    const props = { ...defaults.get(Kit) };
    for (const [name, value] of Object.entries(passed))
      if (value !== undefined || !(name in props)) props[name] = isListener(name, value) ? life.listener(name) : value;
    return (
      <Fragment ref={life.handle._attach}>
        <View {...props} _life={life} />
      </Fragment>
    );
  }
  return Object.assign(Kit, { displayName: view.name, options: described });
}
