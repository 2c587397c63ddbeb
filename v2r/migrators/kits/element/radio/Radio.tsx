import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { type ChoosableProps, keepKeys, useRadio } from './useRadio';

export interface RadioProps extends ChoosableProps {
  border?: boolean;
  children?: Slot;
}

export const Radio = component<RadioProps>(function Radio({ border, children, ...props }) {
  const { root, input, isChecked, disabled, size, isFocused, rest } = useRadio(props);
  const states = { 'is-disabled': disabled, 'is-checked': isChecked };
  return withAttrs(
    rest,
    <label
      {...root}
      className={clsx(
        'el-radio',
        border && [size && `el-radio--${size}`, 'is-bordered'],
        isFocused && 'is-focus',
        states,
      )}
    >
      <span className={clsx('el-radio__input', states)}>
        <span className="el-radio__inner" />
        <input {...input} aria-hidden className="el-radio__original" />
      </span>
      <span className="el-radio__label" onKeyDown={keepKeys}>
        {isFilled(children) ? renderSlot(children) : text(props.label)}
      </span>
    </label>,
  );
});
