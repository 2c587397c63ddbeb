// The React component for each thing that an app may name as a component.
import type { ComponentType } from 'react';
import type { Loose } from '../types';

export type Component = ComponentType<Loose>;

export const made = new WeakMap<object, Component>();

/** Lets `described` be rendered in place of a component. */
export function standIn<T extends object>(described: T, component: Component): T {
  made.set(described, component);
  return described;
}

/** `h` makes components of options, and those render with `h`. `install` closes that circle. */
export const makers = {} as { fromOptions(definition: Loose): Component };
