import type { Loose } from '@v2r/helpers';
import { useChange, useMounted } from '@v2r/kit';
import { useContext } from 'react';
import { FieldContext } from '../shared/field';
import { keyOf, type OptionList, plainLabel } from './options';
import type { Behaviour } from './props';

const isSame = (a: Loose, b: Loose): boolean =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => each === b[at]));

/** The value of a select, and the ways to change it. */
export function useChoice(props: Behaviour, options: OptionList) {
  const { value, valueKey = 'value', multiple, multipleLimit, onInput, onChange, onRemoveTag, onClear } = props;
  const field = useContext(FieldContext);
  const values: Loose[] = multiple ? (Array.isArray(value) ? value : []) : [value];
  const keys = values.map((each) => keyOf(each, valueKey));
  const labels = options.labelsOf(keys);
  const isFull = Boolean(multiple && multipleLimit && values.length >= multipleLimit);
  const nothing = () => (multiple ? [] : '');

  function write(next: Loose) {
    onInput?.(next);
    if (!isSame(next, value)) onChange?.(next);
  }

  useMounted(() => Boolean(multiple) !== Array.isArray(value) && onInput?.(nothing()));
  useChange(value, (now, before) => isSame(now, before) || field?.notify('change'));

  return {
    valueKey,
    keys,
    isFull,
    isEmpty: multiple ? !values.length : value == null || value === '',
    labelled: keys.map((key, index) => ({ key, label: labels[index] ?? plainLabel(values[index]) })),
    /** In a `multiple` select, choosing a value again takes it out. */
    choose(chosen: Loose): void {
      if (!multiple) return write(chosen);
      const index = keys.indexOf(keyOf(chosen, valueKey));
      write(index >= 0 ? values.toSpliced(index, 1) : values.concat(isFull ? [] : [chosen]));
    },
    remove(index: number): void {
      write(values.toSpliced(index, 1));
      onRemoveTag?.(options.find(keys[index])?.value() ?? values[index]);
    },
    removeLast: (): void => write(values.slice(0, -1)),
    clear(): void {
      write(nothing());
      onClear?.();
    },
  };
}
