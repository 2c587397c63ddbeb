import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useValidation } from '../shared/field';
import { type CheckableProps, useCheckbox } from './useCheckbox';

export interface CheckboxProps extends CheckableProps {
  indeterminate?: boolean;
  /** The ids of the checkboxes that an indeterminate one stands for. */
  controls?: string;
  border?: boolean;
  children?: Slot;
}

export const Checkbox = component<CheckboxProps>(function Checkbox(props) {
  const { indeterminate, controls, border, children, ...own } = props;
  const { input, isChecked, disabled, size, isFocused, rest } = useCheckbox(own);
  useValidation(own.value);

  const states = { 'is-disabled': disabled, 'is-checked': isChecked };
  return withAttrs(
    rest,
    <label
      aria-controls={indeterminate ? controls : undefined}
      className={clsx('el-checkbox', border && [size && `el-checkbox--${size}`, 'is-bordered'], states)}
    >
      <span
        className={clsx('el-checkbox__input', states, { 'is-indeterminate': indeterminate, 'is-focus': isFocused })}
        {...(indeterminate && { tabIndex: 0, role: 'checkbox', 'aria-checked': 'mixed' })}
      >
        <span className="el-checkbox__inner" />
        <input {...input} aria-hidden={Boolean(indeterminate)} className="el-checkbox__original" />
      </span>
      {(isFilled(children) || Boolean(own.label)) && (
        <span className="el-checkbox__label">{isFilled(children) ? renderSlot(children) : text(own.label)}</span>
      )}
    </label>,
  );
});
