import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createContainer } from '../dom/container';

/** Renders `app` in place of the element `target`, where `createRoot` would render inside it. */
export function mountApp(app: ReactNode, target: string | Element): void {
  const { fragment } = createContainer(typeof target === 'string' ? document.querySelector(target) : target);
  flushSync(() => createRoot(fragment).render(app));
}
