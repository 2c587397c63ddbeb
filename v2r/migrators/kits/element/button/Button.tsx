import { rawAttributes, renderSlot, withNativeEvent } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import type { Size } from '../shared/config';
import { useDisabled, useSize } from '../shared/field';
import { since } from '../shared/version';

export interface ButtonProps {
  type?: 'default' | 'primary' | 'success' | 'warning' | 'danger' | 'info' | 'text' | '';
  size?: Size;
  icon?: string;
  nativeType?: 'button' | 'submit' | 'reset';
  loading?: boolean;
  disabled?: boolean;
  plain?: boolean;
  autofocus?: boolean;
  round?: boolean;
  circle?: boolean;
  onClick?: (event: MouseEvent) => void;
  children?: Slot;
}

export const Button = component<ButtonProps>(function Button(props) {
  const { type = 'default', size: ownSize, icon, nativeType = 'button', loading, disabled, ...others } = props;
  const { plain, autofocus, round, circle, onClick, children, ...rest } = others;
  const size = useSize(ownSize);
  const isFormDisabled = useDisabled();
  const isDisabled = 'disabled' in props && since('2.15.7') ? disabled : disabled || isFormDisabled;
  return withAttrs(
    rest,
    <button
      type={nativeType}
      disabled={Boolean(isDisabled || loading)}
      ref={autofocus ? rawAttributes({ autofocus: 'autofocus' }) : undefined}
      className={clsx('el-button', type && `el-button--${type}`, size && `el-button--${size}`, {
        'is-disabled': isDisabled,
        'is-loading': loading,
        'is-plain': plain,
        'is-round': round,
        'is-circle': circle,
      })}
      onClick={withNativeEvent(onClick)}
    >
      {loading ? <i className="el-icon-loading" /> : icon && <i className={icon} />}
      {isFilled(children) && <span>{renderSlot(children)}</span>}
    </button>,
  );
});
