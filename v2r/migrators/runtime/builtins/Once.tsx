import { type ReactNode, useState } from 'react';
import { currentInstance } from '../component/Instance';
import { withAttrs } from '../jsx/props';
import { untracked } from '../reactivity/tracking';
import type { Props } from '../types';

/** Renders its child function once, and keeps the result. */
export function Once({ children, ...attrs }: { children: () => ReactNode } & Props): ReactNode {
  const [content] = useState(() => untracked(children));
  return withAttrs(attrs, content);
}

const kept = new WeakMap<object, ReactNode[]>();

/** As `Once`, but the result lasts as long as the observer, even while it is not shown. */
export function renderOnce(place: number, render: () => ReactNode): ReactNode {
  const instance = currentInstance('renderOnce');
  if (!kept.has(instance)) kept.set(instance, []);
  return (kept.get(instance)![place] ??= untracked(render));
}
