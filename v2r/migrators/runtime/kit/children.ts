import { createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { renderSlot, type Slot } from '../helpers/values';
import { slotProp } from '../names';
import type { Loose, Props } from '../types';

function flatten(node: ReactNode): ReactNode[] {
  if (Array.isArray(node)) return node.flatMap(flatten);
  return isValidElement<Props>(node) && node.type === Fragment ? flatten(node.props.children) : [node];
}

/** The elements that were written directly in a slot. */
export const childElements = (slot: Slot): ReactElement<Props>[] =>
  flatten(renderSlot(slot)).filter((node) => isValidElement<Props>(node));

const isFunctional = (node: Loose): boolean => Boolean(node?.type?.roots);

/** A functional component among the children may send what it renders to other slots. */
export function routeSlots(props: Props, writer: Loose): Props {
  const nodes: Loose[] = typeof props.children === 'function' ? [] : flatten(props.children);
  if (!nodes.some(isFunctional)) return props;
  const roots = nodes.flatMap((node) => (isFunctional(node) ? node.type.roots(node.props, writer) : { node }));
  if (!roots.some(({ slot }) => slot)) return props;
  const filled = [...new Set(roots.map(({ slot }) => slot))].map((name) => [
    slotProp(name ?? 'default'),
    createElement(Fragment, null, ...roots.filter(({ slot }) => slot === name).map(({ node }) => node)),
  ]);
  return { ...props, children: undefined, ...Object.fromEntries(filled) };
}
