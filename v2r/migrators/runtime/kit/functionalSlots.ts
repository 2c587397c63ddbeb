import { Children, createElement, Fragment, isValidElement, type ReactNode, useContext } from 'react';
import { ScopeContext } from '../component/context';
import type { Loose, Props } from '../types';

/** A functional component among `content` may hand some of what it renders to the slot `name`. This parts the two. */
export function useHandedToSlot(content: ReactNode, name: string): { handed: ReactNode; kept: ReactNode } {
  const { instance } = useContext(ScopeContext);
  const handed: ReactNode[] = [];
  const sort = (nodes: ReactNode): ReactNode =>
    Children.map(nodes, (node) => {
      if (!isValidElement<Props>(node)) return node;
      if (node.type === Fragment) return sort(node.props.children);
      const roots: { node: ReactNode; slot?: string }[] | undefined = (node.type as Loose).roots?.(
        node.props,
        instance?.parentModel(),
      );
      if (!roots) return node;
      handed.push(...roots.filter(({ slot }) => slot === name).map((root) => root.node));
      return createElement(Fragment, null, ...roots.filter(({ slot }) => slot !== name).map((root) => root.node));
    });
  const kept = sort(content);
  return { kept, handed: handed.length ? createElement(Fragment, null, ...handed) : null };
}
