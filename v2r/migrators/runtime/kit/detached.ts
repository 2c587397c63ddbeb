import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { play } from '../dom/playback';
import { host } from './host';

/** Renders something that belongs to no component at the end of <body>. Returns the way to remove it. */
export function mountInBody(content: ReactNode): () => void {
  if (host.mountInBody) return host.mountInBody(content);
  const root = createRoot(document.createElement('div'));
  // Queued, as the caller may be an effect.
  host.job(() => root.render(createPortal(content, document.body)), true)();
  return () => host.afterRemoval(() => root.unmount());
}

/** Shows or hides an element that React does not render, with a CSS transition. */
export function toggleWithTransition(element: HTMLElement, isShown: boolean, name: string, done?: () => void): void {
  const start = play(element, isShown ? 'enter' : 'leave', { name }, () => {
    if (!isShown) element.style.display = 'none';
    done?.();
  });
  if (isShown) element.style.display = '';
  start();
}
