import { type MouseEvent as ReactMouseEvent, type RefObject, useRef } from 'react';
import { followDrag } from '../shared/drag';

const AXES = {
  horizontal: {
    letter: 'X',
    start: 'left',
    length: 'width',
    offset: 'offsetWidth',
    scroll: 'scrollLeft',
    content: 'scrollWidth',
  },
  vertical: {
    letter: 'Y',
    start: 'top',
    length: 'height',
    offset: 'offsetHeight',
    scroll: 'scrollTop',
    content: 'scrollHeight',
  },
} as const;

interface BarProps {
  direction: keyof typeof AXES;
  /** The thumb's length. */
  size: string;
  /** How far the thumb has moved, as a percentage of its length. */
  move: number;
  wrap: RefObject<HTMLElement | null>;
}

export function Bar({ direction, size, move, wrap }: BarProps) {
  const { letter, start, length, offset, scroll, content } = AXES[direction];
  const track = useRef<HTMLDivElement>(null);
  const thumb = useRef<HTMLDivElement>(null);

  /** Scrolls so that the point `grip` pixels into the thumb lies under the mouse. */
  function scrollTo(event: MouseEvent | ReactMouseEvent, grip: number) {
    if (!track.current || !wrap.current) return;
    const box = track.current.getBoundingClientRect();
    wrap.current[scroll] =
      ((event[`client${letter}`] - box[start] - grip) / track.current[offset]) * wrap.current[content];
  }

  function press(event: ReactMouseEvent) {
    const box = thumb.current!.getBoundingClientRect();
    if (event.target !== thumb.current) return scrollTo(event, thumb.current![offset] / 2);
    if (event.ctrlKey || event.button === 2) return;
    event.stopPropagation();
    const grip = event[`client${letter}`] - box[start];
    followDrag((moved) => scrollTo(moved, grip));
  }

  return (
    <div ref={track} className={`el-scrollbar__bar is-${direction}`} onMouseDown={press}>
      <div
        ref={thumb}
        className="el-scrollbar__thumb"
        style={{ [length]: size, transform: `translate${letter}(${move}%)` }}
      />
    </div>
  );
}
