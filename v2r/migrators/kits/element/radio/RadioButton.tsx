import { renderSlot, text } from '@v2r/helpers';
import { component, isFilled, type Slot, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { chosenStyle } from '../shared/choices';
import { type ChoosableProps, keepKeys, useRadio } from './useRadio';

export interface RadioButtonProps extends Pick<ChoosableProps, 'label' | 'name' | 'disabled'> {
  children?: Slot;
}

export const RadioButton = component<RadioButtonProps>(function RadioButton({
  children,
  label,
  name,
  disabled: ownDisabled,
  ...rest
}) {
  const { root, input, group, isChecked, disabled, size, isFocused } = useRadio(
    { label, name, disabled: ownDisabled },
    { undoesRefusal: false },
  );
  return withAttrs(
    rest,
    <label
      {...root}
      className={clsx('el-radio-button', size && `el-radio-button--${size}`, {
        'is-active': isChecked,
        'is-disabled': disabled,
        'is-focus': isFocused,
      })}
    >
      <input {...input} className="el-radio-button__orig-radio" />
      <span
        className="el-radio-button__inner"
        style={isChecked && group ? chosenStyle(group) : undefined}
        onKeyDown={keepKeys}
      >
        {isFilled(children) ? renderSlot(children) : text(label)}
      </span>
    </label>,
  );
});
