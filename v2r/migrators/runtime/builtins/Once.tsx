import { type ReactNode, useState } from 'react';
import { withAttrs } from '../component/props';
import { untracked } from '../reactivity/tracking';
import type { Props } from '../types';

/** Renders its child function once, and keeps the result. */
export function Once({ children, ...attrs }: { children: () => ReactNode } & Props): ReactNode {
  const [content] = useState(() => untracked(children));
  return withAttrs(attrs, content);
}
