import { text } from '@v2r/helpers';
import { component, useFields } from '@v2r/kit';
import { Button, type ButtonProps } from '../button/Button';
import { Popover, type PopoverProps } from '../popover/Popover';
import { t } from '../shared/config';
import { since } from '../shared/version';

type Looks = 'placement' | 'width' | 'offset' | 'popperClass' | 'transition' | 'visibleArrow' | 'disabled' | 'tabindex';

export interface PopconfirmProps extends Pick<PopoverProps, Looks | 'referenceSlot'> {
  title?: string;
  confirmButtonText?: string;
  cancelButtonText?: string;
  confirmButtonType?: ButtonProps['type'];
  cancelButtonType?: ButtonProps['type'];
  icon?: string;
  iconColor?: string;
  hideIcon?: boolean;
  onConfirm?: () => void;
  onCancel?: () => void;
  /** Before Element 2.14, the events were named `onConfirm` and `onCancel`. */
  onOnConfirm?: () => void;
  onOnCancel?: () => void;
}

export const Popconfirm = component<PopconfirmProps>(function Popconfirm(props) {
  const { title, icon = 'el-icon-question', iconColor = '#f90', hideIcon, confirmButtonText, ...others } = props;
  const { cancelButtonText, confirmButtonType = 'primary', cancelButtonType = 'text', ...rest } = others;
  const [state, setState] = useFields({ open: false });

  function answer(event: 'Confirm' | 'Cancel') {
    setState({ open: false });
    props[since('2.14.0') ? (`on${event}` as const) : (`onOn${event}` as const)]?.();
  }

  return (
    <Popover {...rest} trigger="click" value={state.open} onInput={(open: boolean) => setState({ open })}>
      <div className="el-popconfirm">
        <p className="el-popconfirm__main">
          {!hideIcon && <i className={`el-popconfirm__icon ${icon}`} style={{ color: iconColor }} />}
          {text` ${title} `}
        </p>
        <div className="el-popconfirm__action">
          <Button size="mini" type={cancelButtonType} onClick={() => answer('Cancel')}>
            {` ${cancelButtonText || t('el.popconfirm.cancelButtonText')} `}
          </Button>
          <Button size="mini" type={confirmButtonType} onClick={() => answer('Confirm')}>
            {` ${confirmButtonText || t('el.popconfirm.confirmButtonText')} `}
          </Button>
        </div>
      </div>
    </Popover>
  );
});
