import { renderSlot, text } from '@v2r/helpers';
import { component, IN_BODY, nextTick, type Slot, Transition, useChange, useExpose, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type MouseEvent, useRef } from 'react';
import { type OverlayProps, useOverlay } from '../shared/useOverlay';

export interface DrawerProps extends OverlayProps {
  title?: string;
  size?: number | string;
  direction?: 'ltr' | 'rtl' | 'ttb' | 'btt';
  customClass?: string;
  wrapperClosable?: boolean;
  showClose?: boolean;
  withHeader?: boolean;
  destroyOnClose?: boolean;
  titleSlot?: Slot;
  children?: Slot;
}

export const Drawer = component<DrawerProps>(function Drawer(props) {
  const { state, wrapper, inBody, transition, requestClose, rest: own } = useOverlay(props);
  const { title = '', size = '30%', direction = 'rtl', customClass, wrapperClosable = true, ...others } = own;
  const { showClose = true, withHeader = true, destroyOnClose, titleSlot, children, ...rest } = others;
  const opener = useRef<HTMLElement>(null);
  useChange(transition.show, (isShown) => {
    if (isShown) return void (opener.current = document.activeElement as HTMLElement);
    if (destroyOnClose) state.hasContent = false;
    nextTick(() => opener.current?.focus());
  });
  useExpose({ closeDrawer: requestClose });
  const onClick = (event: MouseEvent) => event.target === event.currentTarget && wrapperClosable && requestClose();
  const extent = direction === 'rtl' || direction === 'ltr' ? 'width' : 'height';
  const heading = (
    <span role="heading" title={title}>
      {text(title)}
    </span>
  );

  const overlay = withAttrs(
    rest,
    <Transition name="el-drawer-fade" {...transition}>
      <div ref={wrapper} className="el-drawer__wrapper" tabIndex={-1} {...IN_BODY}>
        <div
          className={clsx('el-drawer__container', transition.show && 'el-drawer__open')}
          role="document"
          tabIndex={-1}
          onClick={onClick}
        >
          <div
            role="dialog"
            aria-modal="true"
            aria-labelledby="el-drawer__title"
            aria-label={title}
            tabIndex={-1}
            className={clsx('el-drawer', direction, customClass)}
            style={{ [extent]: size }}
          >
            {withHeader && (
              <header className="el-drawer__header" id="el-drawer__title">
                {renderSlot(titleSlot, null, heading)}
                {showClose && (
                  <button
                    type="button"
                    className="el-drawer__close-btn"
                    aria-label={`close ${title || 'drawer'}`}
                    onClick={requestClose}
                  >
                    <i className="el-dialog__close el-icon el-icon-close" />
                  </button>
                )}
              </header>
            )}
            {state.hasContent && <section className="el-drawer__body">{renderSlot(children)}</section>}
          </div>
        </div>
      </div>
    </Transition>,
  );
  return inBody(overlay);
});
