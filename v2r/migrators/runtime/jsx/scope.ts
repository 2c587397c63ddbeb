import { cloneElement, Fragment, isValidElement } from 'react';
import { isGroup } from '../helpers/values';
import type { Loose, Props } from '../types';
import { inPlaceOf } from './occupants';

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
