import { nextTick, useChange, useFields, useMounted, useUpdated } from '@v2r/kit';
import { useRef } from 'react';
import { useResize } from '../shared/useResize';
import { useTimer } from '../shared/useTimer';

/** Scrolls a row or column of tabs that is longer than its frame. */
export function useNavScroll(isRow: boolean, currentName: string) {
  const frame = useRef<HTMLDivElement>(null);
  const nav = useRef<HTMLDivElement>(null);
  const [scroll, setScroll] = useFields({ offset: 0, overflow: 0 });
  const timer = useTimer();
  const lengthOf = (element: HTMLElement | null) => element?.[isRow ? 'offsetWidth' : 'offsetHeight'] ?? 0;
  const moveTo = (offset: number) => setScroll({ offset: Math.max(0, Math.min(offset, scroll.overflow)) });

  function measure() {
    setScroll({ overflow: Math.max(0, lengthOf(nav.current) - lengthOf(frame.current)) });
    moveTo(scroll.offset);
  }

  function revealActive() {
    measure();
    const tab = nav.current?.querySelector('.is-active')?.getBoundingClientRect();
    if (!tab || !scroll.overflow) return;
    const visible = frame.current!.getBoundingClientRect();
    const [start, end] = isRow ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    if (tab[end] > visible[end]) moveTo(scroll.offset + tab[end] - visible[end]);
    else if (tab[start] < visible[start]) moveTo(scroll.offset + tab[start] - visible[start]);
  }

  useUpdated(() => nextTick(measure));
  useResize(() => frame.current?.parentElement, measure);
  // By then the arrows, which narrow the frame, are on the page.
  useMounted(() => timer.start(revealActive, 0));
  useChange(currentName, () => nextTick(revealActive));
  return { frame, nav, scroll, turnPage: (step: number) => moveTo(scroll.offset + step * lengthOf(frame.current)) };
}
