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
