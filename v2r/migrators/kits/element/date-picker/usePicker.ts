import type { Loose } from '@v2r/helpers';
import { type Handle, useChange, useExpose, useFields } from '@v2r/kit';
import { useContext, useRef } from 'react';
import { FieldContext } from '../shared/field';
import { toDate } from './dates';
import { formatDate, parseDate, readValue, writeValue } from './formats';
import type { PanelKeys, Picked, PickerOptions } from './panel';

export interface PickerBehaviour {
  /** A date, or a list of two for a range. With `valueFormat` they are strings or timestamps. */
  value?: Loose;
  /** How the field shows it, such as `yyyy-MM-dd`. */
  format?: string;
  valueFormat?: string;
  pickerOptions?: PickerOptions;
  readonly?: boolean;
  disabled?: boolean;
  validateEvent?: boolean;
  onInput?: (value: Loose) => void;
  /** Called when the panel closes on another value than it opened with. */
  onChange?: (value: Loose) => void;
  onFocus?: (picker: Handle) => void;
  onBlur?: (picker: Handle) => void;
}

function isSameValue(a: Loose, b: Loose): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, at) => isSameValue(each, b[at]));
  return a instanceof Date && b instanceof Date ? +a === +b : a === b;
}

/** The value of a picker, the text of its fields, and when its panel is open. */
export function usePicker(props: PickerBehaviour & { format: string }, isRange: boolean) {
  const { value, format, valueFormat, pickerOptions, validateEvent = true, onInput, onChange } = props;
  const field = useContext(FieldContext);
  const [state, setState] = useFields({ isOpen: false, typed: [] as (string | undefined)[] });
  const valueOnOpen = useRef(value);
  const panel = useRef<PanelKeys>(null);
  const inputs = (): HTMLInputElement[] => [...self.$el.querySelectorAll('input')];
  const self: Handle = useExpose({ focus: () => (isRange ? open() : inputs()[0].focus()), blur, handleClose: close });

  const dates = (isRange ? [value?.[0], value?.[1]] : [value]).map((each) => readValue(each, valueFormat));
  const texts = dates.map((date, index) => state.typed[index] ?? formatDate(date, format));
  const validate = (trigger: 'blur' | 'change') => validateEvent && field?.notify(trigger);

  function open() {
    setState({ isOpen: !props.readonly && !props.disabled });
    props.onFocus?.(self);
  }

  function close() {
    setState({ isOpen: false });
  }

  function blur() {
    inputs().forEach((input) => input.blur());
  }

  function write(picked: Picked) {
    const convert = (each: unknown) => (toDate(each) && valueFormat ? writeValue(toDate(each)!, valueFormat) : each);
    // A choice that began with no value ends with the same kind of nothing.
    const next = Array.isArray(picked)
      ? picked.map(convert)
      : picked === undefined
        ? valueOnOpen.current
        : convert(picked);
    setState({ typed: [] });
    if (!isSameValue(next, value)) onInput?.(next);
  }

  function announce(next: Loose) {
    if (isSameValue(next, valueOnOpen.current)) return;
    valueOnOpen.current = next;
    onChange?.(next);
    validate('change');
  }

  function clear() {
    valueOnOpen.current = value;
    write(null);
    announce(null);
  }

  /** Takes the typed text, and says whether the fields hold a usable value. */
  function commit(): boolean {
    const parsed = dates.map((date, at) => (state.typed[at] === undefined ? date : parseDate(state.typed[at], format)));
    const isUsable =
      parsed.every((date) => date && !pickerOptions?.disabledDate?.(date)) && parsed[0]! <= parsed.at(-1)!;
    if (!isRange && state.typed[0] === '') {
      write(null);
      announce(null);
      return true;
    }
    if (isUsable && state.typed.length) write(isRange ? (parsed as Date[]) : parsed[0]);
    return isUsable;
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (key === 'Tab' && isRange) return void setTimeout(() => self.$el.contains(document.activeElement) || close());
    if (key === 'Escape') close();
    else if (key === 'Enter' || key === 'Tab') {
      if (commit() || key === 'Tab') {
        close();
        blur();
      }
    } else if (!state.typed.length) return panel.current?.press(event);
    event.stopPropagation();
  }

  useChange(state.isOpen, (isOpen) => {
    if (isOpen) return void (valueOnOpen.current = Array.isArray(value) ? [...value] : value);
    announce(value);
    setState({ typed: [] });
    validate('blur');
    props.onBlur?.(self);
    blur();
  });
  useChange(value, (now, before) => state.isOpen || isSameValue(now, before) || validate('change'));

  return {
    ...{ self, dates, texts, panel, isOpen: state.isOpen, open, close, clear, commit, onKeyDown },
    toggle: () => setState({ isOpen: !state.isOpen }),
    type: (index: number, text: string) => setState({ typed: Object.assign([...state.typed], { [index]: text }) }),
    pick(picked: Picked, staysOpen = false): void {
      setState({ isOpen: staysOpen });
      write(picked);
    },
    selectText(start: number, end: number): void {
      inputs()[0].setSelectionRange(start, end);
      inputs()[0].focus();
    },
  };
}
