import type { Handler, Loose, Props } from '../types';
import { isKey } from './events';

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
