import { css, renderSlot } from '@v2r/helpers';
import { component, type Slot, useExpose, useLatest, useMounted, useWatch, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useRef } from 'react';
import type { Placement } from '../shared/placement';
import { Popper, type PopperHandle } from '../shared/Popper';
import { useGeneratedId } from '../shared/useGeneratedId';
import { useListeners } from '../shared/useListeners';
import { useOpenState } from '../shared/useOpenState';
import { useTimer } from '../shared/useTimer';

export interface PopoverProps {
  /** Whether it is shown. */
  value?: boolean;
  trigger?: 'click' | 'focus' | 'hover' | 'manual';
  title?: string;
  content?: string;
  /** In pixels. */
  width?: string | number;
  placement?: Placement;
  offset?: number;
  arrowOffset?: number;
  transition?: string;
  popperClass?: string;
  visibleArrow?: boolean;
  appendToBody?: boolean;
  disabled?: boolean;
  openDelay?: number;
  closeDelay?: number;
  tabindex?: number;
  onInput?: (shown: boolean) => void;
  onShow?: () => void;
  onHide?: () => void;
  onAfterEnter?: () => void;
  onAfterLeave?: () => void;
  /** What opens it. */
  referenceSlot?: Slot;
  children?: Slot;
}

export const Popover = component<PopoverProps>(function Popover(props) {
  const { value: _, trigger = 'click', title, content, width, popperClass, referenceSlot, children, ...others } = props;
  const { placement, offset, arrowOffset, transition = 'fade-in-linear', visibleArrow = true, ...more } = others;
  const { appendToBody, disabled, openDelay = 0, closeDelay = 200, tabindex = 0, ...remaining } = more;
  const { onAfterEnter, onAfterLeave, ...rest } = remaining;
  const id = useGeneratedId('el-popover');
  const state = useOpenState(props);
  const latest = useLatest(props);
  const timer = useTimer();
  const wrapper = useRef<HTMLElement>(null);
  const popper = useRef<PopperHandle>(null);
  const reference = () => wrapper.current?.firstElementChild as HTMLElement | null;

  const doShow = () => void (state.open = true);
  const doClose = () => void (state.open = false);
  const doToggle = () => void (state.open = !state.open);
  const self = useExpose({
    doShow,
    doClose,
    doToggle,
    updatePopper: () => popper.current?.update(),
    get showPopper() {
      return state.open;
    },
    set showPopper(open) {
      state.open = open;
    },
  });
  useWatch(
    state,
    () => state.open,
    (open) => latest.current.disabled || latest.current[open ? 'onShow' : 'onHide']?.(),
  );

  function after(delay: number, action: () => void) {
    timer.cancel();
    if (delay) timer.start(action, delay);
    else action();
  }

  function setFocused(isFocused: boolean) {
    reference()?.classList.toggle('focusing', isFocused);
    if (trigger === 'focus') state.open = isFocused;
  }

  const inBoth = {
    mouseenter: trigger === 'hover' && (() => after(openDelay, doShow)),
    mouseleave: trigger === 'hover' && (() => after(closeDelay, doClose)),
    focusin: trigger !== 'click' && (() => setFocused(true)),
    focusout: trigger !== 'click' && (() => setFocused(false)),
  };
  const opensWhilePressed = () => trigger === 'focus' && !reference()?.querySelector('input, textarea');
  useListeners(() => popper.current?.$el, inBoth);
  useListeners(reference, {
    ...inBoth,
    mousedown: () => opensWhilePressed() && doShow(),
    mouseup: () => opensWhilePressed() && doClose(),
    keydown: ({ key }) => key === 'Escape' && trigger !== 'manual' && doClose(),
    click() {
      reference()?.classList.remove('focusing');
      if (trigger === 'click') doToggle();
    },
  });
  useListeners(() => document, {
    click(event) {
      const isInside = [self.$el, popper.current?.$el].some((each) => each && event.composedPath().includes(each));
      if (trigger === 'click' && reference() && !isInside) doClose();
    },
  });
  useMounted(() => {
    reference()?.classList.add('el-popover__reference');
    reference()?.setAttribute('aria-describedby', id);
    reference()?.setAttribute('tabindex', String(tabindex));
  });

  const isOpen = state.open && !disabled;
  return withAttrs(
    rest,
    <span>
      <Popper
        {...{ id, reference, placement, offset, arrowOffset, transition, appendToBody, onAfterEnter, onAfterLeave }}
        ref={popper}
        open={isOpen}
        arrow={visibleArrow}
        role="tooltip"
        aria-hidden={String(!isOpen)}
        tabIndex={0}
        className={clsx('el-popover el-popper', popperClass, content && 'el-popover--plain')}
        style={css({ width: width && `${width}px` })}
      >
        {title && <div className="el-popover__title">{title}</div>}
        {renderSlot(children, null, content)}
      </Popper>
      <span ref={wrapper} className="el-popover__reference-wrapper">
        {renderSlot(referenceSlot)}
      </span>
    </span>,
  );
});
