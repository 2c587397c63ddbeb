import { castInput } from '../helpers/inputs';
import type { Loose, Props } from '../types';

/** `v-model` on an element in JSX, as the data that Vue's `h` takes. */
export function controlData({ value, callback, lazy, ...modifiers }: Props, tag: string, type?: string): Props {
  if (type === 'checkbox' || type === 'radio') {
    const isList = Array.isArray(value);
    const isOn = (own: string) => (type === 'radio' ? String(value) === own : isList ? value.includes(own) : value);
    const show = (element: Loose) => (element.checked = isOn(element.value));
    function change({ target }: Loose) {
      if (type === 'radio') callback(castInput(target.value, modifiers));
      else if (!isList) callback(target.checked);
      else callback(target.checked ? [...value, target.value] : value.filter((each: Loose) => each !== target.value));
    }
    return { on: { change }, directives: [{ name: 'checked', def: { bind: show, update: show } }] };
  }
  const write = ({ target }: Loose) => target.composing || callback(castInput(target.value, modifiers));
  return {
    domProps: tag === 'select' ? undefined : { value },
    on: { [lazy || tag === 'select' ? 'change' : 'input']: write },
    directives: [{ name: 'model', value, modifiers: { lazy, ...modifiers } }],
  };
}
