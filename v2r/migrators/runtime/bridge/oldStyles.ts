// Before 2.7.16, Vue wrote a bound style only when it had changed, so code could also set it by hand.
import { config } from '../errors';
import { hyphenate } from '../names';
import type { Loose, Props } from '../types';

const boundStyle = ({ data }: Loose): Props => (data.boundStyle ??= Object.assign({}, ...[data.style].flat()));

/** Vue is about to write each value, so an unchanged one becomes what the element has now. */
function prepatch(old: Loose, vnode: Loose): void {
  const [before, now] = [old.data.boundStyle ?? {}, boundStyle(vnode)];
  const { style } = old.elm;
  const current = (name: string) =>
    style.getPropertyValue(name) + (style.getPropertyPriority(name) ? ' !important' : '');
  const values = Object.entries(now).map(([name, value]) => [
    name,
    (name in before && before[name] === value && current(hyphenate(name))) || value,
  ]);
  vnode.data.style = Object.fromEntries(values);
}

const hook = { prepatch, create: (_empty: Loose, vnode: Loose) => boundStyle(vnode) };

export function withOldStyles(vnode: Loose): Loose {
  const { data } = vnode ?? {};
  // Beside a static style, every release wrote the bound one each time.
  if (!config.compat || !data?.style || typeof data.style === 'string' || data.staticStyle || data.hook) return vnode;
  if (config.compat.localeCompare('2.7.16', 'en', { numeric: true }) < 0) vnode.data = { ...data, hook };
  return vnode;
}
