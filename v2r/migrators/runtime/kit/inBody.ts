import { type ReactNode, type RefObject, type SyntheticEvent, use, useInsertionEffect, useLayoutEffect } from 'react';
import { createPortal } from 'react-dom';
import { followMoves } from '../dom/followMoves';
import { keepingPlace } from '../dom/placement';
import { HearsBody } from '../dom/rootKind';
import { REACT_EVENTS } from '../dom/vocabulary';
import { useOnce } from './hooks';

/**
 * Moves an element to the end of <body> when it `isOpen`, and removes it with the component. Pass the output
 * through what this returns: under a root that would not hear the element there, that makes it a portal.
 */
export function useInBody(ref: RefObject<HTMLElement | null>, goesThere: unknown, isOpen: unknown = true) {
  const hearsBody = use(HearsBody);
  const isPortal = useOnce(() => Boolean(goesThere) && !hearsBody);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!goesThere || !isOpen || !element || element.parentNode === document.body) return;
    if (element.parentNode) followMoves(element.parentNode);
    keepingPlace(element, () => document.body.append(element));
  });
  useInsertionEffect(
    () => () => {
      if (!isPortal && ref.current?.parentNode === document.body) ref.current.remove();
    },
    [ref, isPortal],
  );
  return (output: ReactNode): ReactNode => (isPortal ? createPortal(output, document.body) : output);
}

/** Takes such an element off the page until it next opens. */
export function leaveBody(element: HTMLElement | null): void {
  if (element?.parentNode === document.body) keepingPlace(element, () => element.remove());
}

/** Only React's delivery ends: listeners on the document still hear the event. */
function endInBody(event: SyntheticEvent): void {
  if (event.currentTarget.parentNode === document.body) event.isPropagationStopped = () => true;
}

/** Props for such an element. React would let its events bubble to the elements that it was moved out of. */
export const IN_BODY = Object.fromEntries(
  [...REACT_EVENTS, 'Focus', 'Blur', 'Change', 'Input']
    .filter((name) => !/Enter|Leave/.test(name))
    .map((name) => [`on${name}`, endInBody]),
);
