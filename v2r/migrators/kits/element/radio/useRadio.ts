import { domProps, listen, type Loose, mergeRefs, type Props } from '@v2r/helpers';
import { nextTick, useFields, useLatest } from '@v2r/kit';
import { createContext, type KeyboardEvent, useContext } from 'react';
import { type ButtonColors, isAlike } from '../shared/choices';
import type { Size } from '../shared/config';
import { consume } from '../shared/consume';
import { useDisabled, useSize } from '../shared/field';

interface Group extends ButtonColors {
  value?: Loose;
  size: Size;
  disabled?: boolean;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose) => void;
}

export const RadioGroupContext = createContext<Group | null>(null);

export interface ChoosableProps {
  /** The label of the chosen radio button. A group's value takes its place. */
  value?: Loose;
  /** What it stands for, and its text unless it has children. */
  label?: Loose;
  name?: string;
  size?: Size;
  disabled?: boolean;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose) => void;
}

/** What a radio button does, however it looks. `rest` is for its root element, as `root` is. */
export function useRadio(props: ChoosableProps, { undoesRefusal = true } = {}) {
  const { value, label, name, size: ownSize, disabled: ownDisabled, onInput, onChange, ...rest } = props;
  const group = useContext(RadioGroupContext);
  const [state, setState] = useFields({ isFocused: false });
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled || group?.disabled);
  const model = group ? group.value : value;
  const latest = useLatest(model);
  const isChecked = model === label;
  const choose = () => (group ? group.onInput : onInput)?.(label);

  function change({ target }: { target: HTMLInputElement }) {
    choose();
    nextTick(() => {
      // The owner may have refused the choice.
      if (undoesRefusal) target.checked = isAlike(latest.current, label);
      onChange?.(latest.current);
      group?.onChange?.(latest.current);
    });
  }

  const root: Props = {
    role: 'radio',
    'aria-checked': isChecked || undefined,
    'aria-disabled': disabled || undefined,
    tabIndex: disabled || (group && !isChecked) ? -1 : 0,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== ' ') return;
      consume(event);
      if (!disabled) choose();
    },
  };
  const input: Props = {
    type: 'radio',
    name,
    disabled,
    tabIndex: -1,
    autoComplete: 'off',
    ref: mergeRefs(
      domProps({ value: label, checked: isAlike(model, label) }),
      listen({ change, focus: () => setState({ isFocused: true }), blur: () => setState({ isFocused: false }) }),
    ),
  };
  return { root, input, group, isChecked, disabled, size: group?.size || size, isFocused: state.isFocused, rest };
}

/** Keys that are pressed in a field inside a radio button's text are not for the group. */
export const keepKeys = (event: KeyboardEvent): void => event.stopPropagation();
