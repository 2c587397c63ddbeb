// Puts stubs in the place of child components, as JSX makes their elements.
import { type ComponentType, createElement, type ReactNode } from 'react';
import { declaredAs, isListener, listenerProp, slotName } from '../names';
import type { Loose, Props } from '../types';

/** The element of each stub, with what its parent has passed. */
export const stubbed = new WeakMap<Element, { type: Loose; props: Props }>();

const letters = (name = '') => name.replace(/[\W_]/g, '').toLowerCase();

export const RouterLinkStub = { tag: 'a' };

interface Stub {
  tag: string;
  /** Under which the component goes in React. */
  names: string[];
  content?: ReactNode;
  isLink?: boolean;
}

let stubs: Stub[] = [];
const made = new WeakMap<Stub, Map<unknown, ComponentType<Props>>>();

export const stubOut = (wanted: Stub[]): void => void (stubs = wanted);

/** A stub shows its default slot, and has its props as attributes. */
function createStub({ tag, content, isLink }: Stub, type: Loose): ComponentType<Props> {
  return function Stub({ className, style, children, ...props }: Props) {
    if (content) return content;
    const shown = Object.entries(props).filter(
      ([name, value]) =>
        !isLink &&
        !isListener(name, value) &&
        !slotName(name) &&
        !/^(ref|slots|listeners|nativeOn)$/.test(name) &&
        value != null &&
        value !== false,
    );
    const attributes = shown.map(([name, value]) => [
      name === 'modelValue' ? 'value' : declaredAs(name).toLowerCase(),
      String(value),
    ]);
    const ref = (element: Element | null) =>
      void (element && stubbed.set(element, { type: isLink ? RouterLinkStub : type, props }));
    const own = { ...Object.fromEntries(attributes), className, style, ref };
    return createElement(
      isLink ? 'a' : `${tag.toLowerCase()}-stub`,
      own,
      typeof children === 'function' ? null : children,
    );
  };
}

function inPlaceOf(type: Loose): Loose {
  const name = typeof type === 'function' || type?.$$typeof ? letters(type.displayName ?? type.name) : '';
  const stub = name && stubs.find((each) => each.names.some((known) => letters(known) === name));
  if (!stub) return type;
  const known = made.get(stub) ?? made.set(stub, new Map()).get(stub)!;
  return known.get(type) ?? known.set(type, createStub(stub, type)).get(type);
}

/** For `vi.mock('react/jsx-dev-runtime', …)`. */
export const withStubs = (runtime: Loose): Loose => ({
  ...runtime,
  jsxDEV: (type: Loose, ...rest: unknown[]) => runtime.jsxDEV(inPlaceOf(type), ...rest),
});

export const propsOf = ({ modelValue, ...props }: Props): Props => {
  const named = Object.entries({ ...(modelValue !== undefined && { value: modelValue }), ...props });
  const given = named.filter(([name, value]) => !isListener(name, value) && !name.startsWith('data-v-'));
  return Object.fromEntries(given.map(([name, value]) => [declaredAs(name), value]));
};

/** Calls the listeners that a stub was given. */
export function emit(props: Props, event: string, args: unknown[]): void {
  const listeners = [event === 'input' && props.onModelChange, props[listenerProp(event)], props.listeners?.[event]];
  for (const listener of listeners.flat()) if (listener) listener(...args);
}
