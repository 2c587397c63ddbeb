import { useLatest } from '@v2r/kit';
import clsx from 'clsx';
import type { MouseEvent } from 'react';
import { useTimer } from '../shared/useTimer';

const REPEAT_DELAY = 200;

interface StepButtonProps {
  kind: 'increase' | 'decrease';
  icon: string;
  disabled: boolean;
  onStep(): void;
}

/** Steps once for a click, and again and again while it is held down. */
export function StepButton({ kind, icon, disabled, onStep }: StepButtonProps) {
  const latest = useLatest(onStep);
  const timer = useTimer();

  function press({ button }: MouseEvent) {
    if (button !== 0) return;
    let hasRepeated = false;
    function repeat() {
      hasRepeated = true;
      latest.current();
      timer.start(repeat, REPEAT_DELAY);
    }
    function release() {
      timer.cancel();
      if (!hasRepeated) latest.current();
    }
    timer.start(repeat, REPEAT_DELAY);
    document.addEventListener('mouseup', release, { once: true });
  }

  return (
    <span role="button" className={clsx(`el-input-number__${kind}`, disabled && 'is-disabled')} onMouseDown={press}>
      <i className={`el-icon-${icon}`} />
    </span>
  );
}
