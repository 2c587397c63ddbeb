import { renderSlot, text } from '@v2r/helpers';
import {
  component,
  IN_BODY,
  isFilled,
  mergeProps,
  type Slot,
  Transition,
  useChange,
  useExpose,
  useFields,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, useRef } from 'react';
import { type OverlayProps, useOverlay } from '../shared/useOverlay';

export interface DialogProps extends OverlayProps {
  title?: string;
  width?: string;
  top?: string;
  customClass?: string;
  closeOnClickModal?: boolean;
  showClose?: boolean;
  fullscreen?: boolean;
  center?: boolean;
  destroyOnClose?: boolean;
  titleSlot?: Slot;
  footerSlot?: Slot;
  children?: Slot;
}

export const Dialog = component<DialogProps>(function Dialog(props) {
  const { state, wrapper, inBody, transition, requestClose, hide, rest: own } = useOverlay(props);
  const { title, width, top = '15vh', customClass, closeOnClickModal = true, showClose = true, ...others } = own;
  const { fullscreen, center, destroyOnClose, titleSlot, footerSlot, children, ...rest } = others;
  const dialog = useRef<HTMLDivElement>(null);
  const [content, setContent] = useFields({ generation: 0 });
  useChange(transition.show, (isShown) => {
    if (isShown) dialog.current?.scrollTo({ top: 0 });
    else if (destroyOnClose) setContent({ generation: content.generation + 1 });
  });
  const $refs = {
    get dialog() {
      return dialog.current;
    },
  };
  useExpose({ handleClose: requestClose, hide, visible: transition.show, $refs });
  const onClick = (event: MouseEvent) => event.target === event.currentTarget && closeOnClickModal && requestClose();

  const overlay = withAttrs(
    rest,
    <Transition name="dialog-fade" {...transition}>
      <div ref={wrapper} className="el-dialog__wrapper" {...mergeProps(IN_BODY, { onClick })}>
        <div
          key={content.generation}
          ref={dialog}
          role="dialog"
          aria-modal="true"
          aria-label={title || 'dialog'}
          className={clsx('el-dialog', { 'is-fullscreen': fullscreen, 'el-dialog--center': center }, customClass)}
          style={fullscreen ? undefined : { marginTop: top, width: width ? String(width) : undefined }}
        >
          <div className="el-dialog__header">
            {renderSlot(titleSlot, null, <span className="el-dialog__title">{text(title)}</span>)}
            {showClose && (
              <button type="button" className="el-dialog__headerbtn" aria-label="Close" onClick={requestClose}>
                <i className="el-dialog__close el-icon el-icon-close" />
              </button>
            )}
          </div>
          {state.hasContent && <div className="el-dialog__body">{renderSlot(children)}</div>}
          {isFilled(footerSlot) && <div className="el-dialog__footer">{renderSlot(footerSlot)}</div>}
        </div>
      </div>
    </Transition>,
  );
  return inBody(overlay);
});
