import { hasContent, renderSlot } from '../helpers/values';
import { slotName } from '../names';
import type { Loose, Props } from '../types';
import { toVNodes } from './vnodes';

export interface Slots {
  nodes: Props;
  functions: Props;
}

/** The slots among a component's props, for code that looks into them. */
export function readSlots(props: Props): Slots {
  const named = Object.entries(props).flatMap(([prop, slot]) => (slotName(prop) ? [[slotName(prop), slot]] : []));
  const slots: Slots = { nodes: {}, functions: {} };
  for (const [name, slot] of [...named, ...Object.entries<Loose>(props.slots ?? {})]) {
    if (typeof slot !== 'function' && !hasContent(slot)) continue;
    const render = (scope?: Props, ...more: unknown[]) => {
      // Some tables call a slot with several values, of which the first may be null.
      const given = typeof slot === 'function' && more.length ? slot(scope, ...more) : slot;
      const content = renderSlot(given, scope);
      return content === undefined ? undefined : toVNodes(content);
    };
    slots.functions[name] = render;
    if (typeof slot !== 'function') slots.nodes[name] = render();
    else if (!slot.length)
      Object.defineProperty(slots.nodes, name, { get: render, enumerable: true, configurable: true });
  }
  return slots;
}
