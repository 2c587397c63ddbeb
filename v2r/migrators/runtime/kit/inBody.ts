import { type RefObject, type SyntheticEvent, useLayoutEffect } from 'react';
import { keepingPlace } from '../dom/placement';
import { REACT_EVENTS } from '../dom/vocabulary';

/** Moves an element to the end of <body> the first time that `isWanted`, and removes it with the component. */
export function useInBody(ref: RefObject<HTMLElement | null>, isWanted: unknown): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (isWanted && element && element.parentNode !== document.body)
      keepingPlace(element, () => document.body.append(element));
  });
  useLayoutEffect(
    () => () => {
      if (ref.current?.parentNode === document.body) ref.current.remove();
    },
    [ref],
  );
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
