import { useLatest } from '@v2r/kit';
import { useLayoutEffect } from 'react';

/** Calls back when the mouse is both pressed and released outside all the elements that `inside` gives. */
export function useClickOutside(inside: () => (Element | null | undefined)[], callback: () => void): void {
  const latest = useLatest({ inside, callback });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let pressed: EventTarget | null = null;
    function release({ target }: MouseEvent) {
      const isInside = (node: EventTarget | null) =>
        latest.current.inside().some((each) => each?.contains(node as Node));
      if (pressed && !isInside(pressed) && !isInside(target)) latest.current.callback();
    }
    document.addEventListener('mousedown', ({ target }) => (pressed = target), { signal });
    document.addEventListener('mouseup', release, { signal });
    return () => listening.abort();
  }, [latest]);
}
