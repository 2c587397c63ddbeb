// Joins an element, the node that `$slots` shows for it, and the model that it became. React hands a
// component its element's very props object, so that is the key.
import type { Loose, Props } from '../types';

interface Occupant {
  vnode?: Loose;
  model?: Loose;
}

const occupants = new WeakMap<Props, Occupant>();

export function occupantOf(props: Props): Occupant {
  if (!occupants.has(props)) occupants.set(props, {});
  return occupants.get(props)!;
}

/** A copy of an element stands for the same component. */
export function inPlaceOf<T extends { props: Loose }>(original: { props: Props }, copy: T): T {
  occupants.set(copy.props, occupantOf(original.props));
  return copy;
}
