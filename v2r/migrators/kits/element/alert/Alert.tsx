import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, Transition, useExpose, useFields, withAttrs } from '@v2r/kit';
import clsx from 'clsx';

export interface AlertProps {
  title?: string;
  description?: string;
  type?: 'success' | 'warning' | 'info' | 'error';
  effect?: 'light' | 'dark';
  closeText?: string;
  closable?: boolean;
  showIcon?: boolean;
  center?: boolean;
  onClose?: () => void;
  titleSlot?: Slot;
  children?: Slot;
}

export const Alert = component<AlertProps>(function Alert(props) {
  const { title, description, type = 'info', effect = 'light', closeText = '', closable = true, ...others } = props;
  const { showIcon, center, onClose, titleSlot, children, ...rest } = others;
  const [state, setState] = useFields({ isShown: true });
  function close() {
    setState({ isShown: false });
    onClose?.();
  }
  useExpose({ close });
  const isLong = Boolean(description) || isFilled(children);
  const icon = ['success', 'warning', 'error'].includes(type) ? type : 'info';

  return withAttrs(
    rest,
    <Transition name="el-alert-fade" show={state.isShown}>
      <div className={clsx('el-alert', `el-alert--${type}`, center && 'is-center', `is-${effect}`)} role="alert">
        {showIcon && <i className={clsx('el-alert__icon', `el-icon-${icon}`, isLong && 'is-big')} />}
        <div className="el-alert__content">
          {(Boolean(title) || isFilled(titleSlot)) && (
            <span className={clsx('el-alert__title', isLong && 'is-bold')}>
              {renderSlot(titleSlot, null, text(title))}
            </span>
          )}
          {Boolean(description) !== isFilled(children) && (
            <p className="el-alert__description">{renderSlot(children, null, text(description))}</p>
          )}
          <i
            className={clsx('el-alert__closebtn', closeText === '' ? 'el-icon-close' : 'is-customed')}
            style={closable ? undefined : { display: 'none' }}
            onClick={close}
          >
            {closeText}
          </i>
        </div>
      </div>
    </Transition>,
  );
});
