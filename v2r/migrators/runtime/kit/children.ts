import { isValidElement, type ReactElement, type ReactNode } from 'react';
import { hasContent, isGroup, renderSlot, type Slot } from '../helpers/values';
import type { Props } from '../types';

/** Whether a slot was given. */
export const isFilled = (slot: Slot): boolean => typeof slot === 'function' || hasContent(slot);

export function flatten(node: ReactNode): ReactNode[] {
  if (Array.isArray(node)) return node.flatMap(flatten);
  return isValidElement<Props>(node) && isGroup(node) ? flatten(node.props.children) : [node];
}

/** The elements that were written directly in a slot. */
export const childElements = (slot: Slot): ReactElement<Props>[] =>
  flatten(renderSlot(slot)).filter((node) => isValidElement<Props>(node));
