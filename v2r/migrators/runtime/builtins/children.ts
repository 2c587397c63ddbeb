// `Transition` and `KeepAlive` act on the component that their child stands for.
import { cloneElement, isValidElement, type ReactElement, type ReactNode, useContext, useRef } from 'react';
import { ScopeContext } from '../component/context';
import { toVNodes } from '../component/vnodes';
import type { Loose, Props } from '../types';

/** The one element among `children`, with a router view or a dynamic component replaced by what it shows. */
export function useChild(children: ReactNode | (() => ReactNode)): ReactElement<Props> | null {
  const scope = useContext(ScopeContext);
  const memory = useRef({}).current;
  let child: Loose = toVNodes(typeof children === 'function' ? children() : children).find((node) => node.tag);
  while (child?.type.expand) {
    const { key } = child;
    child = child.type.expand(child.props, scope, memory);
    if (child && key !== null) child = cloneElement(child, { key });
  }
  return child ?? null;
}

/** Looks through the wrappers that add no element. */
export function innermost(element: ReactElement<Props>): ReactElement<Props> {
  const { children } = element.props;
  return (element.type as Loose).isTransparent && isValidElement<Props>(children) ? innermost(children) : element;
}

const typeIds = new WeakMap<object, number>();
let lastTypeId = 0;

/** Equal for two elements if the second would update the first, not replace it. */
export function identityOf(element: ReactElement<Props>): string {
  const { type, key } = innermost(element);
  if (typeof type !== 'string' && !typeIds.has(type)) typeIds.set(type, ++lastTypeId);
  return `${typeof type === 'string' ? type : typeIds.get(type)}:${element.key ?? key ?? ''}`;
}
