import type { ReactNode } from 'react';
import { mountApp } from '../component/mountApp';
import { play } from '../dom/playback';

/** Renders something that belongs to no component at the end of <body>. Returns the way to remove it. */
export function mountInBody(content: ReactNode): () => void {
  const root = mountApp(content, document.body.appendChild(document.createElement('div')));
  return () => {
    const { $el } = root;
    root.$destroy();
    $el.remove();
  };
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
