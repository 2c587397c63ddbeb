import { useBeforeDestroy, useMounted } from '@v2r';
import { useLatest } from '@v2r/kit';
import { useState } from 'react';
import { useTimer } from './useTimer';

const FRAME = 16;

/** Calls back after an element's size changes. Never at once, as the callback may well change that size again. */
export function useResize(element: () => Element | null | undefined, callback: () => void): void {
  const latest = useLatest(callback);
  const timer = useTimer();
  const [observer] = useState(() => new ResizeObserver(() => timer.start(() => latest.current(), FRAME)));
  useMounted(() => {
    const target = element();
    if (target) observer.observe(target);
  });
  useBeforeDestroy(() => observer.disconnect());
}
