import { listen, text } from '@v2r/helpers';
import { component, nextTick, useChange, useFields, useLatest } from '@v2r/kit';
import clsx from 'clsx';
import { type KeyboardEvent, useRef } from 'react';
import { followDrag } from '../shared/drag';
import { ARROW_STEPS } from '../shared/numbers';
import { Tooltip } from '../tooltip/Tooltip';

interface ThumbProps {
  /** Its place on the runway, from 0 to 100. */
  percent: number;
  /** How far an arrow key moves it. */
  stepPercent: number;
  /** What its tooltip says. */
  label: unknown;
  showTooltip: boolean;
  tooltipClass?: string;
  vertical?: boolean;
  disabled: boolean;
  onMove(percent: number): void;
  onDrag(isDragging: boolean): void;
  /** Called when a move is complete. */
  onSettle(): void;
}

type Point = { clientX: number; clientY: number };

function followTouch(onMove: (point: Point) => void, onEnd: () => void): void {
  const touching = new AbortController();
  const { signal } = touching;
  function end() {
    touching.abort();
    onEnd();
  }
  document.addEventListener('touchmove', ({ touches }) => onMove(touches[0]), { signal });
  for (const type of ['touchend', 'touchcancel']) document.addEventListener(type, end, { signal });
}

export const Thumb = component<ThumbProps>(function Thumb(props) {
  const { percent, stepPercent, label, showTooltip, tooltipClass, vertical, disabled } = props;
  const latest = useLatest(props);
  const tooltip = useRef<{ showPopper: boolean; updatePopper(): void }>(null);
  const [state, setState] = useFields({ hover: false, dragging: false });
  const showLabel = (isShown: boolean) => tooltip.current && (tooltip.current.showPopper = isShown);

  function hover(isOver: boolean) {
    setState({ hover: isOver });
    showLabel(isOver);
  }

  function grab(event: UIEvent, from: Point, followPointer: typeof followTouch) {
    if (disabled) return;
    event.preventDefault();
    const { clientWidth, clientHeight } = (event.currentTarget as HTMLElement).parentElement!;
    let hasMoved = false;
    function move({ clientX, clientY }: Point) {
      hasMoved = true;
      showLabel(true);
      const share = vertical ? (from.clientY - clientY) / clientHeight : (clientX - from.clientX) / clientWidth;
      latest.current.onMove(percent + share * 100);
    }
    function release() {
      setState({ dragging: false });
      latest.current.onDrag(false);
      showLabel(state.hover);
      if (hasMoved) latest.current.onSettle();
    }
    setState({ dragging: true });
    props.onDrag(true);
    // The click that ends a drag must not count as one on the runway.
    followPointer(move, () => setTimeout(release));
  }

  function keyDown(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') event.preventDefault();
    if (!step || disabled) return;
    props.onMove(percent + step * stepPercent);
    props.onSettle();
  }

  useChange(percent, () => nextTick(() => tooltip.current?.updatePopper()));

  const listeners = listen({
    mouseenter: () => hover(true),
    mouseleave: () => hover(false),
    focus: () => hover(true),
    blur: () => hover(false),
    mousedown: (event) => grab(event, event, followDrag),
    touchstart: (event) => grab(event, event.touches[0], followTouch),
  });
  return (
    <div
      ref={listeners}
      tabIndex={0}
      className={clsx('el-slider__button-wrapper', state)}
      style={{ [vertical ? 'bottom' : 'left']: `${percent}%` }}
      onKeyDown={keyDown}
    >
      <Tooltip
        ref={tooltip}
        placement="top"
        popperClass={tooltipClass}
        disabled={!showTooltip}
        contentSlot={<span>{text(label)}</span>}
      >
        <div className={clsx('el-slider__button', state)} />
      </Tooltip>
    </div>
  );
});
