// A plain function takes its listeners, slots and value only as React spells them.
import { type ComponentType, createElement, useState } from 'react';
import { callHandlers } from '../helpers/events';
import { reporting } from '../helpers/host';
import { definitions } from '../model/options';
import { isListener, listenerProp, slotProp } from '../names';
import type { Loose, Props } from '../types';

/** Whether it is a function to which neither the runtime, a kit nor a library has added anything. */
export const isBare = (type: Loose): boolean =>
  typeof type === 'function' && !definitions.has(type) && Object.keys(type).every((key) => key === 'displayName');

/** For callers that do not know which component they render: `Dynamic`, `h`, the router and the bridge. */
export function takingAnySpelling(type: Loose): ComponentType<Props> {
  function Spelled({ listeners, slots, modelValue, onModelChange, ...props }: Props) {
    const [heard] = useState(() => new Set<string>());
    for (const name in props) if (isListener(name, props[name])) props[name] = reporting(props[name]);
    const handlers = { ...listeners, ...(onModelChange && { input: [onModelChange, listeners?.input] }) };
    for (const key in handlers) {
      const event = key.replace(/^~|\.once$/g, '');
      const own = props[listenerProp(event)];
      props[listenerProp(event)] = (...args: unknown[]) => {
        const isSpent = event !== key && heard.has(key);
        heard.add(key);
        callHandlers([!isSpent && handlers[key], own], args);
      };
    }
    for (const name in slots) props[slotProp(name)] = slots[name];
    return createElement(type, onModelChange ? { ...props, value: modelValue } : props);
  }
  definitions.set(Spelled, type);
  return Object.defineProperty(Spelled, 'name', { value: type.name });
}
