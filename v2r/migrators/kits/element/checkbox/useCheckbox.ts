import { domProps, listen, type Loose, mergeRefs, type Props } from '@v2r/helpers';
import { host, useFields, useMounted } from '@v2r/kit';
import { createContext, useContext } from 'react';
import { type ButtonColors, isAlike } from '../shared/choices';
import type { Size } from '../shared/config';
import { useDisabled, useSize } from '../shared/field';

interface Group extends ButtonColors {
  value?: Loose[];
  min?: number;
  max?: number;
  size: Size;
  disabled?: boolean;
  onInput?: (value: Loose[]) => void;
  afterChange(): void;
}

export const CheckboxGroupContext = createContext<Group | null>(null);

export interface CheckableProps {
  /** A Boolean, one of `trueLabel` and `falseLabel`, or a list that holds `label` when it is checked. */
  value?: Loose;
  /** What it stands for in a list, and its text unless it has children. */
  label?: Loose;
  trueLabel?: string | number;
  falseLabel?: string | number;
  /** Checks it at the start. */
  checked?: boolean;
  disabled?: boolean;
  name?: string;
  size?: Size;
  onInput?: (value: Loose) => void;
  onChange?: (value: Loose, event: Event) => void;
}

/** For a list that must not change in place: what it has become, as several boxes add to it in one commit. */
const startingLists = new WeakMap<Loose[], Loose[]>();

/** What a checkbox does, whether it looks like a box or like a button. `rest` is for its root element. */
export function useCheckbox(props: CheckableProps) {
  const { value, label, trueLabel, falseLabel, name, onInput, onChange, ...others } = props;
  const { checked: startsChecked, disabled: ownDisabled, size: ownSize, ...rest } = others;
  const group = useContext(CheckboxGroupContext);
  const [state, setState] = useFields({ value: false as Loose, isFocused: false });
  const model = group ? group.value : value === undefined ? state.value : value;
  const isList = Array.isArray(model);
  const hasLabels = Boolean(trueLabel || falseLabel);
  const isChecked = isList ? model.includes(label) : model === true || (model != null && model === trueLabel);
  const { min, max } = group ?? {};
  const isAtLimit = isList && (isChecked ? model.length <= (min ?? -1) : model.length >= (max || Infinity));
  const size = useSize(ownSize);
  const disabled = useDisabled(ownDisabled || group?.disabled || isAtLimit);

  function write(next: Loose) {
    if (group) return group.onInput?.(next);
    onInput?.(next);
    setState({ value: next });
  }

  function change(event: Event) {
    const { checked } = event.target as HTMLInputElement;
    const own = checked ? (trueLabel ?? true) : (falseLabel ?? false);
    if (!isList) write(hasLabels ? own : checked);
    else {
      const index = model.findIndex((each) => isAlike(each, label));
      if (checked && index < 0) write([...model, label]);
      else if (!checked && index >= 0) write(model.toSpliced(index, 1));
    }
    onChange?.(own, event);
    group?.afterChange();
  }

  useMounted(() => {
    if (!startsChecked) return;
    if (!isList) write(trueLabel || true);
    else if (isChecked) return;
    else if (host.isShared(model)) model.push(label);
    else write(startingLists.set(model, [...(startingLists.get(model) ?? model), label]).get(model));
  });

  const single = hasLabels ? isAlike(model, trueLabel) : Boolean(model);
  const input: Props = {
    type: 'checkbox',
    name,
    disabled,
    ref: mergeRefs(
      domProps({ value: label, checked: isList ? model.some((each) => isAlike(each, label)) : single }),
      listen({ change, focus: () => setState({ isFocused: true }), blur: () => setState({ isFocused: false }) }),
    ),
  };
  return { input, group, isChecked, disabled, size: group?.size || size, isFocused: state.isFocused, rest };
}
