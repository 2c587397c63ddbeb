import { type Handlers, listen, withNativeEvent } from '../helpers/events';
import type { Handler, Props } from '../types';
import { REACT_EVENTS } from './vocabulary';

const reactProps = new Map(
  REACT_EVENTS.map((name) => [name === 'DoubleClick' ? 'dblclick' : name.toLowerCase(), `on${name}`]),
);
// `input` must follow a binding's write with no flush between them. React misses an entry when the
// element that the mouse was over has been removed.
const NATIVE = /^(input|(mouse|pointer)(enter|leave))$/;
const OPTIONS: Props = { '~': '.once', '!': '.capture', '&': '.passive' };

/** Handlers by event name, as props for an element. */
export function toListeners(handlers: Handlers | null | undefined): Props {
  const props: Props = {};
  const native: Handlers = {};
  for (const [name, handler] of Object.entries(handlers ?? {})) {
    const prop = NATIVE.test(name) ? undefined : reactProps.get(name);
    if (prop) props[prop] = withNativeEvent(handler as Handler);
    else
      native[
        name.replace(/^([~!&]+)(.*)/, (_, marks, type) => type + [...marks].map((mark) => OPTIONS[mark]).join(''))
      ] = handler;
  }
  return Object.keys(native).length ? { ...props, ref: listen(native) } : props;
}
