import { nextTick, useChange, useInBody, useLatest, useMounted, useStore, useUnmounted } from '@v2r/kit';
import { useRef } from 'react';
import { openModal } from './modal';

/** What a dialog and a drawer have in common. */
export interface OverlayProps {
  visible?: boolean;
  modal?: boolean;
  modalAppendToBody?: boolean;
  appendToBody?: boolean;
  lockScroll?: boolean;
  closeOnPressEscape?: boolean;
  beforeClose?: (done: (isAllowed?: boolean) => void) => void;
  onOpen?: () => void;
  onOpened?: () => void;
  onClose?: () => void;
  onClosed?: () => void;
  onUpdateVisible?: (visible: boolean) => void;
}

export function useOverlay<Props extends OverlayProps>(props: Props) {
  const { visible, modal = true, modalAppendToBody = true, appendToBody, lockScroll = true, ...others } = props;
  const { closeOnPressEscape = true, beforeClose, onOpen, onOpened, onClose, onClosed, ...remaining } = others;
  const { onUpdateVisible, ...rest } = remaining;
  const latest = useLatest({ visible, closeOnPressEscape, beforeClose, onClose, onUpdateVisible });
  /** The content is made when it first opens, after `onOpen` has had the chance to fill its data. */
  const state = useStore(() => ({ hasContent: false }));
  const wrapper = useRef<HTMLDivElement>(null);
  const hasAnnouncedClose = useRef(false);
  const end = useRef<(isAtOnce?: boolean) => void>(undefined);
  const inBody = useInBody(wrapper, appendToBody, Boolean(visible));

  function hide(isAllowed?: boolean) {
    if (isAllowed === false) return;
    latest.current.onUpdateVisible?.(false);
    latest.current.onClose?.();
    hasAnnouncedClose.current = true;
  }

  function requestClose() {
    const { beforeClose } = latest.current;
    if (typeof beforeClose === 'function') beforeClose(hide);
    else hide();
  }

  function raise() {
    if (!wrapper.current || !latest.current.visible || end.current) return;
    const onEscape = () => latest.current.closeOnPressEscape && requestClose();
    end.current = openModal(wrapper.current, { modal, modalAppendToBody, lockScroll, onEscape });
  }

  function lower(isAtOnce?: boolean) {
    end.current?.(isAtOnce);
    end.current = undefined;
  }

  useMounted(() => {
    state.hasContent = Boolean(visible);
    raise();
  });
  useChange(Boolean(visible), (isVisible) => {
    if (!isVisible) {
      lower();
      if (!hasAnnouncedClose.current) onClose?.();
      return;
    }
    if (state.hasContent) raise();
    else nextTick(raise);
    hasAnnouncedClose.current = false;
    onOpen?.();
    state.hasContent = true;
    if (appendToBody && wrapper.current) document.body.append(wrapper.current);
  });
  useUnmounted(() => lower(true));

  const transition = { show: Boolean(visible), onAfterEnter: () => onOpened?.(), onAfterLeave: () => onClosed?.() };
  return { state, wrapper, inBody, transition, requestClose, hide, rest };
}
