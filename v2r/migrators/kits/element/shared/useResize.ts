import { useLatest, useMounted, useUnmounted } from '@v2r/kit';
import { useState } from 'react';
import { useTimer } from './useTimer';
import { since } from './version';

const FRAME = 16;

/** Calls back after an element's size changes: a frame later, or before Element 2.15.7 at once. */
export function useResize(element: () => Element | null | undefined, callback: () => void): void {
  const latest = useLatest(callback);
  const timer = useTimer();
  const notify = () => latest.current();
  const [observer] = useState(() => new ResizeObserver(since('2.15.7') ? () => timer.start(notify, FRAME) : notify));
  useMounted(() => {
    const target = element();
    if (target) observer.observe(target);
  });
  useUnmounted(() => observer.disconnect());
}
