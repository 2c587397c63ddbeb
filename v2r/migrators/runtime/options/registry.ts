// Tells a library's components from the app's.
import type { ReactElement } from 'react';
import type { Loose } from '../types';
import type { VNode } from './VNode';

/** What `extend` has made. */
export const constructors = new WeakSet<object>();

/** For each React component that stands for a library's: its definition, and the name that it was found by. */
export const borders = new WeakMap<object, { definition: Loose; tag?: string }>();

/** The components that every library has, by name. */
export const builtIns: Record<string, Loose> = {};

/** Nodes may hold elements and definitions, and those hold nodes. `install` closes that circle. */
export const conversions = {} as {
  toConstructor(definition: Loose): Loose;
  toNodes(element: ReactElement, owner: Loose): VNode[];
};

/** What Vue's own tools, or a library's installer, leave on a component's options. */
const MARKS = ['staticRenderFns', '_compiled', '_scopeId', '_Ctor', '__file', 'install'];

export const isCompiledOptions = (value: object): boolean =>
  MARKS.some((mark) => mark in value) && ['render', 'extends', 'mixins'].some((part) => part in value);
