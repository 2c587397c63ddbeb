import { listen, mergeRefs, type Props } from '@v2r/helpers';
import {
  component,
  IN_BODY,
  leaveBody,
  Transition,
  useChange,
  useExpose,
  useInBody,
  useLatest,
  useMounted,
  usePutAway,
  withAttrs,
} from '@v2r/kit';
import { type ReactNode, type RefObject, type SyntheticEvent, useLayoutEffect, useRef } from 'react';
import { nextZIndex } from './config';
import { clearPosition, type PopperOptions, positionPopup, scrollParent } from './positionPopup';

export interface PopperProps extends PopperOptions {
  open: boolean;
  /** The element that it points at. */
  reference: () => HTMLElement | null | undefined;
  as?: 'div' | 'ul';
  arrow?: boolean;
  appendToBody?: boolean;
  /** Whether each render places it again, for content that changes size while it is open. */
  follow?: boolean;
  transition?: string;
  /** Whether it plays its transition if it is open from its first render. */
  appear?: boolean;
  elementRef?: RefObject<HTMLElement | null>;
  onBeforeEnter?: () => void;
  onAfterEnter?: () => void;
  onAfterLeave?: () => void;
  children?: ReactNode;
}

export interface PopperHandle {
  $el: HTMLElement;
  /** Places it again. */
  update(): void;
}

/** A popup. It is rendered in place and hidden until it first opens, and then lives at the end of <body>. */
export const Popper = component<PopperProps>(function Popper(props) {
  const { open, reference: _, as: Tag = 'div', arrow, appendToBody = true, follow, elementRef, ...others } = props;
  const { placement, offset, arrowOffset, boundariesPadding, transformOrigin, ...remaining } = others;
  const { transition, appear, onBeforeEnter, onAfterEnter, onAfterLeave, children, nativeOn, ...rest } = remaining;
  const latest = useLatest({
    ...props,
    options: { placement, offset, arrowOffset, boundariesPadding, transformOrigin },
  });
  const element = useRef<HTMLElement>(null);
  const hasOpened = useRef(false);
  hasOpened.current ||= Boolean(open);
  const inBody = useInBody(element, appendToBody, Boolean(open));

  function update() {
    const { open, reference, options } = latest.current;
    const target = open && reference();
    if (target && element.current) positionPopup(element.current, target, options);
  }

  function present() {
    if (!latest.current.open || !element.current) return;
    element.current.style.zIndex = String(nextZIndex());
    if (!element.current.style.top) {
      element.current.style.top = '0';
      // The popup that opened last is read out last. The move also scrolls its lists back to their start.
      if (element.current.parentNode === document.body) document.body.append(element.current);
    }
    update();
    // Its width, margins and arrow all depend on where it has just been put.
    update();
  }

  function afterLeave() {
    if (element.current) clearPosition(element.current);
    onAfterLeave?.();
  }

  useMounted(present);
  useChange(Boolean(open), present);
  useChange(follow && {}, update);
  // A page that is kept alive must not leave its popups behind.
  usePutAway(() => leaveBody(element.current));
  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('resize', update, { signal });
    // The reference may not be on the page before this commit ends.
    queueMicrotask(() => {
      const target = latest.current.reference();
      ((target && scrollParent(target)) || window).addEventListener('scroll', update, { signal });
    });
    return () => listening.abort();
  }, [open]);
  useExpose({ update });

  const attributes: Props = {
    ...IN_BODY,
    ref: mergeRefs(element, elementRef, listen(nativeOn)),
    onClick: (event: SyntheticEvent) => event.stopPropagation(),
  };
  return inBody(
    <Transition name={transition} show={open} {...{ appear, onBeforeEnter, onAfterEnter }} onAfterLeave={afterLeave}>
      {withAttrs(
        rest,
        <Tag {...attributes}>
          {children}
          {arrow && hasOpened.current && <div x-arrow="" className="popper__arrow" />}
        </Tag>,
      )}
    </Transition>,
  );
});
