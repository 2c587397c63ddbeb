import { config } from '../errors';
import { hyphenate } from '../names';
import type { Handler, Loose, Props } from '../types';

/** Whether a key event is for a key with this kebab-case name, or for an alias in `config.keyCodes`. */
export function isKey(event: Loose, name: string): boolean {
  const codes = config.keyCodes[name];
  return codes ? [codes].flat().includes(event.keyCode) : hyphenate(event.key ?? '') === name;
}

const KEYS: Props = { esc: ['escape'], space: [' '], delete: ['backspace', 'delete'] };
const BUTTONS = ['left', 'middle', 'right'];

function isWanted(event: Loose, modifier: string): boolean {
  if (modifier === 'self') return event.target === event.currentTarget;
  if (`${modifier}Key` in event) return event[`${modifier}Key`];
  if ('button' in event) return BUTTONS[event.button] === modifier;
  const names: string[] = KEYS[modifier] ?? [modifier, `arrow-${modifier}`];
  return String(event.keyCode) === modifier || names.some((name) => isKey(event, name));
}

/** `vOn:click_stop={save}` in JSX, as `data` for `h`. */
export function onWith(event: string, handler: Handler, modifiers: Props): Props {
  const { native, once, capture, passive, stop, prevent, ...conditions } = modifiers;
  function guard(...args: Loose[]) {
    if (!Object.keys(conditions).every((each) => isWanted(args[0], each))) return null;
    if (stop) args[0].stopPropagation();
    if (prevent) args[0].preventDefault();
    return handler(...args);
  }
  const name = `${passive ? '&' : ''}${once ? '~' : ''}${capture ? '!' : ''}${event}`;
  return { [native ? 'nativeOn' : 'on']: { [name]: guard } };
}
