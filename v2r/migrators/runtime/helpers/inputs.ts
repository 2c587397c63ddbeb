// Two-way bindings as callback refs. The control stays uncontrolled, so that the value is held
// back during IME input and the caret stays where it is.
import { addHandlers, dropOldHandlers } from './events';
import type { Loose, Props } from './host';

/** `value` is what a checkbox or a radio button stands for, if that is not its `value` string. */
export type Modifiers = { [name in 'lazy' | 'number' | 'trim' | 'value' | 'trueValue' | 'falseValue']?: unknown };
export type Control = HTMLInputElement & HTMLSelectElement & { _value?: unknown; composing?: boolean };
export type Read = () => unknown;
export type Write = (value: Loose) => void;

export function toNumber(value: Loose): Loose {
  const number = parseFloat(value);
  return Number.isNaN(number) ? value : number;
}

/** Applies `.trim` and `.number`. */
export function castInput(value: Loose, { number, trim }: Modifiers = {}): Loose {
  const trimmed = trim && typeof value === 'string' ? value.trim() : value;
  return number ? toNumber(trimmed) : trimmed;
}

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

export function textHandlers(element: Control, value: unknown, write: Write, modifiers: Modifiers, read: Read): Props {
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

export function bindControl(read: Read, write: Write, modifiers: Modifiers, bind = textHandlers) {
  const value = read(); // during the render, which so depends on it
  const ref = (element: Loose) => {
    dropOldHandlers();
    return element ? addHandlers(element, 'binding', bind(element, value, write, modifiers, read)) : undefined;
  };
  return Object.assign(ref, { bound: { value, modifiers } }); // for libraries that validate it
}

/** `<input ref={bindText(name, setName)} />` keeps a text field and a piece of state in step. */
export function bindText(value: unknown, setValue: Write, modifiers: Modifiers = {}, bind = textHandlers) {
  const write: Write = (next) => setValue((value = next));
  return bindControl(() => value, write, modifiers, bind);
}
