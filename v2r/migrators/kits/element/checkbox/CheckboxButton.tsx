import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { chosenStyle } from '../shared/choices';
import { type CheckableProps, useCheckbox } from './useCheckbox';

export interface CheckboxButtonProps extends CheckableProps {
  children?: Slot;
}

export const CheckboxButton = component<CheckboxButtonProps>(function CheckboxButton({ children, ...props }) {
  const { input, group, isChecked, disabled, size, isFocused, rest } = useCheckbox(props);
  return withAttrs(
    rest,
    <label
      role="checkbox"
      aria-checked={isChecked || undefined}
      aria-disabled={disabled || undefined}
      className={clsx('el-checkbox-button', size && `el-checkbox-button--${size}`, {
        'is-disabled': disabled,
        'is-checked': isChecked,
        'is-focus': isFocused,
      })}
    >
      <input {...input} className="el-checkbox-button__original" />
      {(isFilled(children) || Boolean(props.label)) && (
        <span className="el-checkbox-button__inner" style={isChecked && group ? chosenStyle(group) : undefined}>
          {renderSlot(children, null, text(props.label))}
        </span>
      )}
    </label>,
  );
});
