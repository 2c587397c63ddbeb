// Two-way bindings of any control. The values of choices need not be strings.
import { bindText, castInput, domProps, textHandlers } from '../helpers/inputs';
import type { Control, Modifiers, Read, Write } from '../helpers/inputs';
import type { Loose, Props } from '../types';

/** Equality by content, with 1 and '1' alike. */
export function isAlike(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  const objects = [a, b].filter((each) => typeof each === 'object' && each !== null).length;
  if (objects < 2) return objects === 0 && String(a) === String(b);
  if (a instanceof Date && b instanceof Date) return +a === +b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isAlike(a[key], b[key]));
}

const valueOf = (element: Loose) => ('_value' in element ? element._value : element.value);

function bindCheckbox(element: Control, value: unknown, write: Write, modifiers: Modifiers, read: Read): Props {
  const own = ownValue(element, modifiers);
  const { trueValue = true, falseValue = false } = modifiers;
  const single = trueValue === true ? Boolean(value) : isAlike(value, trueValue);
  domProps({ checked: Array.isArray(value) ? value.some((item) => isAlike(item, own)) : single })(element);
  function change() {
    const list = read();
    if (!Array.isArray(list)) return write(element.checked ? trueValue : falseValue);
    const index = list.findIndex((item) => isAlike(item, own));
    if (element.checked && index < 0) write([...list, own]);
    else if (!element.checked && index >= 0) write(list.toSpliced(index, 1));
  }
  return { change };
}

function ownValue(element: Control, modifiers: Modifiers): unknown {
  if (!('value' in modifiers)) return castInput(element.getAttribute('value'), { number: modifiers.number });
  element.value = String(modifiers.value ?? '');
  return castInput(modifiers.value, { number: modifiers.number });
}

function bindRadio(element: Control, value: unknown, write: Write, modifiers: Modifiers): Props {
  const own = ownValue(element, modifiers);
  domProps({ checked: isAlike(value, own) })(element);
  return { change: () => write(own) };
}

const lastChoice = new WeakMap<Element, { value: unknown; options: unknown[] }>();

function bindSelect(element: Control, value: Loose, write: Write, modifiers: Modifiers): Props {
  const options = [...element.options].map(valueOf);
  const last = lastChoice.get(element);
  lastChoice.set(element, { value, options });
  const isOffered = (wanted: unknown) => options.some((option) => isAlike(option, wanted));
  if (!element.multiple) element.selectedIndex = options.findIndex((option) => isAlike(option, value));
  else if (Array.isArray(value)) {
    options.forEach((option, index) => (element.options[index].selected = value.some((item) => isAlike(item, option))));
  }
  // New options that lack the chosen value reset it.
  if (last && options.some((option, index) => !isAlike(option, last.options[index]))) {
    const isLost = element.multiple ? ![value].flat().every(isOffered) : value !== last.value && !isOffered(value);
    if (isLost) queueMicrotask(() => element.dispatchEvent(new Event('change', { bubbles: true })));
  }
  function change() {
    const chosen = [...element.selectedOptions].map((option) =>
      castInput(valueOf(option), { number: modifiers.number }),
    );
    write(element.multiple ? chosen : chosen[0]);
  }
  return { change };
}

const BINDINGS: Props = { checkbox: bindCheckbox, radio: bindRadio, select: bindSelect };

export const controlHandlers: typeof textHandlers = (element, ...rest) =>
  (BINDINGS[element.type.replace(/-.*/, '')] ?? textHandlers)(element, ...rest);

/** `<select ref={bindState(size, setSize)}>` keeps a control and a piece of state in step. */
export const bindState = (value: unknown, setValue: Write, modifiers: Modifiers = {}) =>
  bindText(value, setValue, modifiers, controlHandlers);
