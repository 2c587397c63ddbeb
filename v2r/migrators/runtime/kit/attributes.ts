import { isAttribute } from '../jsx/props';
import { markupName, toAttributes } from '../dom/attributes';
import type { Props } from '../types';

/** For a component that wraps a field: the plain attributes as that element's props, and what is left for the root. */
export function splitAttrs(passed: Props): [attributes: Props, rest: Props] {
  const entries = Object.entries(passed);
  const plain = entries.filter(([name, value]) => isAttribute(name, value));
  return [
    toAttributes(Object.fromEntries(plain.map(([name, value]) => [markupName(name), value]))),
    Object.fromEntries(entries.filter((entry) => !plain.includes(entry))),
  ];
}
