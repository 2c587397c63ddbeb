import { createElement, Fragment, isValidElement, type ReactNode } from 'react';
import { hasContent, isGroup } from '../helpers/values';
import type { Loose, Props } from '../types';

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

/** Content whose slot a loop names. It is never rendered: `slotsIn` takes it apart. */
export const InSlot = ({ children }: { name: Loose; children?: ReactNode }): ReactNode => children;

/** The contents of the `InSlot` elements, by name. */
export function slotsIn(content: ReactNode): Record<string, ReactNode[]> {
  const slots: Record<string, ReactNode[]> = {};
  function take(node: Loose, path: string): void {
    if (Array.isArray(node)) return node.forEach((each, index) => take(each, `${path}/${each?.key ?? index}`));
    if (!isValidElement<Props>(node)) return;
    if (node.type !== InSlot) return take(node.props.children, path);
    (slots[node.props.name || 'default'] ??= []).push(createElement(Fragment, { key: path }, node.props.children));
  }
  take(content, '');
  return slots;
}
