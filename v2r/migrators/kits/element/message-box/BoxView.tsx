import { text } from '@v2r/helpers';
import { component, follow, Transition, useChange } from '@v2r/kit';
import clsx from 'clsx';
import { isValidElement, type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef } from 'react';
import { Button } from '../button/Button';
import { Input } from '../input/Input';
import { t } from '../shared/config';
import { openModal } from '../shared/modal';
import { useTimer } from '../shared/useTimer';
import type { Action, Box } from './options';

interface BoxViewProps {
  box: Box;
  onAction(action: Action): void;
  onType(value: string): void;
}

const INPUT_FOCUS_DELAY = 500;
const FOCUSABLE = 'button:enabled, input, textarea, select, a[href]';

/** Focus that leaves the box comes back in at its other end. Returns the way to stop, which gives the focus back. */
function holdFocus(wrapper: HTMLElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const focusable = () => [...wrapper.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.offsetParent);
  let last: EventTarget | null = null;
  function keep({ target }: FocusEvent) {
    if (wrapper.contains(target as Node)) last = target;
    else
      focusable()
        .at(last === focusable()[0] ? -1 : 0)
        ?.focus();
  }
  document.addEventListener('focus', keep, true);
  return () => {
    document.removeEventListener('focus', keep, true);
    setTimeout(() => opener?.focus());
  };
}

export const BoxView = component<BoxViewProps>(function BoxView({ box, onAction, onType }) {
  follow(box);
  const wrapper = useRef<HTMLDivElement>(null);
  const endings = useRef<(() => void)[]>([]);
  const timer = useTimer();
  const field = () => wrapper.current?.querySelector<HTMLElement>('.el-message-box__input :is(input, textarea)');
  useChange(box.visible, (isVisible) => {
    for (const end of endings.current.splice(0)) end();
    if (!isVisible) return;
    const onEscape = () => box.closeOnPressEscape && onAction('close');
    const element = wrapper.current!;
    endings.current = [openModal(element, { ...box, modalAppendToBody: true, onEscape }), holdFocus(element)];
    if (box.$type === 'prompt') timer.start(() => field()?.focus(), INPUT_FOCUS_DELAY);
    else if (box.$type) element.querySelector<HTMLElement>('.el-message-box__btns .el-button--primary')?.focus();
  });
  useLayoutEffect(() => void field()?.classList.toggle('invalid', Boolean(box.editorErrorMessage)));

  const dismiss = () => onAction(box.distinguishCancelAndClose ? 'close' : 'cancel');
  const clickBeside = (event: MouseEvent) => event.target === event.currentTarget && box.closeOnClickModal && dismiss();
  const confirmOnEnter = (event: KeyboardEvent) =>
    event.key === 'Enter' && box.inputType !== 'textarea' && onAction('confirm');
  const icon = box.iconClass || (box.type && `el-icon-${box.type}`);
  const status = icon && <div className={`el-message-box__status ${icon}`} />;
  const hiddenUnless = (isShown: boolean) => (isShown ? undefined : { display: 'none' });
  const content = box.dangerouslyUseHTMLString ? (
    <p dangerouslySetInnerHTML={{ __html: text(box.message) }} />
  ) : (
    <p>{isValidElement(box.message) || text(box.message)}</p>
  );

  return (
    <Transition name="msgbox-fade" show={box.visible}>
      <div
        ref={wrapper}
        className="el-message-box__wrapper"
        tabIndex={-1}
        role="dialog"
        aria-modal="true"
        aria-label={box.title || 'dialog'}
        onClick={clickBeside}
      >
        <div className={clsx('el-message-box', box.customClass, box.center && 'el-message-box--center')}>
          {box.title !== null && (
            <div className="el-message-box__header">
              <div className="el-message-box__title">
                {box.center && status}
                <span>{text(box.title)}</span>
              </div>
              {box.showClose && (
                <button type="button" className="el-message-box__headerbtn" aria-label="Close" onClick={dismiss}>
                  <i className="el-message-box__close el-icon-close" />
                </button>
              )}
            </div>
          )}
          <div className="el-message-box__content">
            <div className="el-message-box__container">
              {!box.center && box.message !== '' && status}
              {box.message !== '' && (
                <div className="el-message-box__message">{isValidElement(box.message) ? box.message : content}</div>
              )}
            </div>
            <div className="el-message-box__input" style={hiddenUnless(box.showInput)} onKeyDown={confirmOnEnter}>
              <Input value={box.inputValue} type={box.inputType} placeholder={box.inputPlaceholder} onInput={onType} />
              <div
                className="el-message-box__errormsg"
                style={{ visibility: box.editorErrorMessage ? 'visible' : 'hidden' }}
              >
                {box.editorErrorMessage}
              </div>
            </div>
          </div>
          <div className="el-message-box__btns">
            {box.showCancelButton && (
              <Button
                className={box.cancelButtonClass}
                size="small"
                round={box.roundButton}
                loading={box.cancelButtonLoading}
                onClick={() => onAction('cancel')}
              >
                {` ${box.cancelButtonText || t('el.messagebox.cancel')} `}
              </Button>
            )}
            <Button
              className={`el-button--primary ${box.confirmButtonClass}`}
              style={hiddenUnless(box.showConfirmButton)}
              size="small"
              round={box.roundButton}
              loading={box.confirmButtonLoading}
              onClick={() => onAction('confirm')}
            >
              {` ${box.confirmButtonText || t('el.messagebox.confirm')} `}
            </Button>
          </div>
        </div>
      </div>
    </Transition>
  );
});
