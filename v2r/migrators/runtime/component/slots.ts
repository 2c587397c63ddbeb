import { cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react';
import { slotName } from '../names';
import type { Loose, Props } from '../types';
import { inPlaceOf } from './occupants';
import { isGroup, toVNodes } from './vnodes';

export type Slot = ReactNode | ((scope: Loose) => ReactNode);

export interface Slots {
  nodes: Props;
  functions: Props;
}

/** Whether a node shows anything. */
export function hasContent(node: Loose): boolean {
  if (Array.isArray(node)) return node.some(hasContent);
  if (isValidElement<Props>(node) && isGroup(node)) return hasContent(node.props.children);
  return node != null && typeof node !== 'boolean' && node !== ' ';
}

function nodesIn(node: Loose): Loose[] {
  if (Array.isArray(node)) return node.flatMap(nodesIn);
  if (isValidElement<Props>(node) && isGroup(node)) return nodesIn(node.props.children);
  return node === undefined ? [] : [node];
}

/** For the content of a `v-slot`, which keeps the fallback away even as a space or as two absent elements. */
export function unlessEmpty(node: ReactNode): ReactNode {
  const nodes = nodesIn(node);
  const isBlank = (nodes.length > 1 || nodes[0] === ' ') && !hasContent(node);
  return isBlank ? createElement(Fragment, null, node, '') : node;
}

/** A slot's content, be it a node or a render prop, or `fallback` if that shows nothing. */
export function renderSlot(slot: Slot, scope?: Props | null, fallback?: ReactNode | (() => ReactNode)): ReactNode {
  const content = typeof slot === 'function' ? slot(scope ?? {}) : slot;
  if (hasContent(content)) return content;
  return typeof fallback === 'function' ? fallback() : fallback;
}

/** The slots among a component's props, for code that looks into them. */
export function readSlots(props: Props): Slots {
  const named = Object.entries(props).flatMap(([prop, slot]) => (slotName(prop) ? [[slotName(prop), slot]] : []));
  const slots: Slots = { nodes: {}, functions: {} };
  for (const [name, slot] of [...named, ...Object.entries<Loose>(props.slots ?? {})]) {
    if (typeof slot !== 'function' && !hasContent(slot)) continue;
    const render = (scope?: Props) => {
      const content = renderSlot(slot, scope);
      return content === undefined ? undefined : toVNodes(content);
    };
    slots.functions[name] = render;
    if (typeof slot !== 'function') slots.nodes[name] = render();
    else if (!slot.length)
      Object.defineProperty(slots.nodes, name, { get: render, enumerable: true, configurable: true });
  }
  return slots;
}

/** Slot content takes the scoped styles of the component that shows it too. The build inserts the calls. */
export function withScope(node: Loose, id: string): Loose {
  if (Array.isArray(node)) return node.map((each) => withScope(each, id));
  if (!isValidElement<Props>(node) || id in node.props) return node;
  const { children } = node.props;
  const opens =
    children !== undefined &&
    (typeof node.type === 'string' || node.type === Fragment || (node.type as Loose).isTransparent);
  const props = isGroup(node) ? {} : { [id]: '' };
  const copy = opens
    ? cloneElement(
        node,
        props,
        ...(Array.isArray(children) && children.length > 1 ? withScope(children, id) : [withScope(children, id)]),
      )
    : cloneElement(node, props);
  return inPlaceOf(node, copy);
}
