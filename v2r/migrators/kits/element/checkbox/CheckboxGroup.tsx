import { type Loose, renderSlot } from '@v2r/helpers';
import { component, nextTick, type Slot, useLatest, withAttrs } from '@v2r/kit';
import type { ButtonColors } from '../shared/choices';
import type { Size } from '../shared/config';
import { useSize, useValidation } from '../shared/field';
import { CheckboxGroupContext } from './useCheckbox';

export interface CheckboxGroupProps extends ButtonColors {
  /** The labels of the checked boxes. */
  value?: Loose[];
  min?: number;
  max?: number;
  size?: Size;
  disabled?: boolean;
  onInput?: (value: Loose[]) => void;
  onChange?: (value: Loose[]) => void;
  children?: Slot;
}

export const CheckboxGroup = component<CheckboxGroupProps>(function CheckboxGroup(props) {
  const { value, min, max, size, disabled, fill, textColor, onInput, onChange, children, ...rest } = props;
  const latest = useLatest(value);
  const afterChange = () => nextTick(() => onChange?.(latest.current!));
  const group = { value, min, max, size: useSize(size), disabled, fill, textColor, onInput, afterChange };
  useValidation(value);
  return withAttrs(
    rest,
    <div role="group" aria-label="checkbox-group" className="el-checkbox-group">
      <CheckboxGroupContext value={group}>{renderSlot(children)}</CheckboxGroupContext>
    </div>,
  );
});
