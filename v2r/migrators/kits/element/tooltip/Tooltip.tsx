import { mergeRefs, type Props, renderSlot } from '@v2r/helpers';
import { component, mergeProps, type Slot, useExpose, useMounted, withAttrs } from '@v2r/kit';
import { Children, cloneElement, Fragment, isValidElement, type ReactElement, type ReactNode, useRef } from 'react';
import type { Placement } from '../shared/placement';
import type { PopperHandle } from '../shared/Popper';
import { useGeneratedId } from '../shared/useGeneratedId';
import { useListeners } from '../shared/useListeners';
import { useOpenState } from '../shared/useOpenState';
import { useTimer } from '../shared/useTimer';
import { Bubble, type Effect } from './Bubble';

export interface TooltipProps {
  /** Whether it is shown. */
  value?: boolean;
  content?: string;
  effect?: Effect;
  placement?: Placement;
  offset?: number;
  arrowOffset?: number;
  transition?: string;
  popperClass?: string;
  visibleArrow?: boolean;
  disabled?: boolean;
  /** Only `value` shows and hides it. */
  manual?: boolean;
  /** Whether it stays while the mouse is on it. */
  enterable?: boolean;
  openDelay?: number;
  hideAfter?: number;
  tabindex?: number;
  onInput?: (shown: boolean) => void;
  contentSlot?: Slot;
  /** The first element is what the tooltip is for. Anything else is left out. */
  children?: Slot;
}

/** The time that the mouse has for crossing the gap to the tooltip. */
const LEAVE_DELAY = 200;

function firstElementIn(content: ReactNode): ReactElement<Props> | undefined {
  for (const child of Children.toArray(content)) {
    if (!isValidElement<Props>(child)) continue;
    const found = child.type === Fragment ? firstElementIn(child.props.children) : child;
    if (found) return found;
  }
  return undefined;
}

export const Tooltip = component<TooltipProps>(function Tooltip(props) {
  const { value: _, onInput: __, content, contentSlot, effect, popperClass, children, ...others } = props;
  const { placement, offset, arrowOffset, transition = 'el-fade-in-linear', visibleArrow = true, ...more } = others;
  const { disabled, manual, enterable = true, openDelay = 0, hideAfter = 0, tabindex = 0, ...rest } = more;
  const id = useGeneratedId('el-tooltip');
  const state = useOpenState(props);
  const [opening, expiring, leaving] = [useTimer(), useTimer(), useTimer()];
  const bubble = useRef<PopperHandle>(null);
  const inner = useRef<{ focus?(): void }>(null);
  const isWanted = useRef(false);
  const hasOpened = useRef(false);
  const isOpen = state.open && !disabled;
  hasOpened.current ||= isOpen;

  const self = useExpose({
    updatePopper: () => bubble.current?.update(),
    get showPopper() {
      return state.open;
    },
    set showPopper(open) {
      state.open = open;
    },
  });

  function show() {
    isWanted.current = true;
    if (manual) return;
    opening.start(() => (state.open = true), openDelay);
    if (hideAfter > 0) expiring.start(() => (state.open = false), hideAfter);
  }

  function hide() {
    isWanted.current = false;
    expiring.cancel();
    leaving.start(() => {
      if (manual || (enterable && isWanted.current)) return;
      opening.cancel();
      state.open = false;
    }, LEAVE_DELAY);
  }

  const markFocus = (isFocused: boolean) => self.$el.classList.toggle('focusing', isFocused);
  useListeners(() => self.$el, {
    mouseenter: show,
    mouseleave: hide,
    focus() {
      if (inner.current?.focus) return inner.current.focus();
      markFocus(true);
      show();
    },
    blur() {
      markFocus(false);
      hide();
    },
    click: () => markFocus(false),
  });
  // On the element itself, as a component would hand them to a field inside it.
  useMounted(() => {
    self.$el?.setAttribute('aria-describedby', id);
    self.$el?.setAttribute('tabindex', String(tabindex));
  });

  const child = firstElementIn(renderSlot(children));
  if (!child) return null;
  const target =
    typeof child.type === 'string' ? child : cloneElement(child, { ref: mergeRefs(child.props.ref, inner) });
  return (
    <>
      {withAttrs(mergeProps({ className: 'el-tooltip' }, rest), target)}
      {hasOpened.current && (
        <Bubble
          {...{ id, effect, transition, placement, offset, arrowOffset }}
          open={isOpen}
          reference={() => self.$el}
          ref={bubble}
          arrow={visibleArrow}
          className={popperClass}
          nativeOn={{ mouseenter: () => (isWanted.current = true), mouseleave: hide }}
        >
          {renderSlot(contentSlot, null, content)}
        </Bubble>
      )}
    </>
  );
});
