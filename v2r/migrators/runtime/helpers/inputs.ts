// Two-way bindings as callback refs. The control stays uncontrolled, so that the value is held
// back during IME input and the caret stays where it is.
import { addHandlers, dropOldHandlers } from './events';
import type { Loose, Props } from './host';

/** `value` is what a checkbox or a radio button stands for, if that is not its `value` string. */
export type Modifiers = { [name in 'lazy' | 'number' | 'trim' | 'value' | 'trueValue' | 'falseValue']?: unknown };
type Control = HTMLInputElement & HTMLSelectElement & { _value?: unknown; composing?: boolean };
type Read = () => unknown;
type Write = (value: Loose) => void;

export function toNumber(value: Loose): Loose {
  const number = parseFloat(value);
  return Number.isNaN(number) ? value : number;
}

/** Applies `.trim` and `.number`. */
export function castInput(value: Loose, { number, trim }: Modifiers = {}): Loose {
  const trimmed = trim && typeof value === 'string' ? value.trim() : value;
  return number ? toNumber(trimmed) : trimmed;
}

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

function showValue(element: Control, value: unknown, modifiers: Modifiers = {}): void {
  element._value = value;
  const shown = String(value ?? '');
  if (element.composing) return;
  const isTyping = document.activeElement === element && (modifiers.trim || modifiers.number);
  if (isTyping && castInput(element.value, modifiers) === castInput(shown, modifiers)) return;
  if (element.value !== shown || element.tagName === 'OPTION') element.value = shown;
}

/** `ref={domProps({ value })}` sets properties of the element after each render. */
export const domProps = (props: Props) => (element: Loose) => {
  if (!element) return;
  const last = (element._domProps ??= {});
  for (const [name, value] of Object.entries(props)) {
    if (name === 'value') showValue(element, value);
    else if (!(name in last) || last[name] !== value) element[name] = value;
    last[name] = value;
  }
};

function bindText(element: Control, value: unknown, write: Write, modifiers: Modifiers, read: Read): Props {
  showValue(element, value, modifiers);
  const save = () => write(castInput(element.value, modifiers));
  const tidy = () => (modifiers.trim || modifiers.number) && queueMicrotask(() => showValue(element, read()));
  if (modifiers.lazy || element.getAttribute('type') === 'range')
    return { [modifiers.lazy ? 'change' : 'input']: save, blur: tidy };
  function endComposition() {
    if (!element.composing) return;
    element.composing = false;
    element.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return {
    input: () => element.composing || save(),
    compositionstart: () => (element.composing = true),
    compositionend: endComposition,
    change: endComposition,
    blur: tidy,
  };
}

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

export function bindControl(read: Read, write: Write, modifiers: Modifiers) {
  const value = read(); // during the render, which so depends on it
  const ref = (element: Loose) => {
    if (!element) return;
    dropOldHandlers();
    const bind = BINDINGS[element.type.replace(/-.*/, '')] ?? bindText;
    return addHandlers(element, 'binding', bind(element, value, write, modifiers, read));
  };
  return Object.assign(ref, { bound: { value, modifiers } }); // for libraries that validate it
}

/** `<input ref={bindState(name, setName)} />` keeps a control and a piece of state in step. */
export function bindState(value: unknown, setValue: Write, modifiers: Modifiers = {}) {
  const write: Write = (next) => setValue((value = next));
  return bindControl(() => value, write, modifiers);
}
