import { createElement, isValidElement, type ReactNode, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createContainer } from '../dom/container';
import { HearsBody } from '../dom/rootKind';
import type { Props } from '../types';

/** Renders `app` in place of the element `target`, where `createRoot` would render inside it. */
export function mountApp(app: ReactNode, target: string | Element): void {
  const { fragment } = createContainer(typeof target === 'string' ? document.querySelector(target) : target);
  // React checks the effects of a first render only if StrictMode is at the very top.
  const isStrict = isValidElement<Props>(app) && app.type === StrictMode;
  const content = createElement(HearsBody, { value: true }, isStrict ? app.props.children : app);
  flushSync(() => createRoot(fragment).render(isStrict ? createElement(StrictMode, null, content) : content));
}
