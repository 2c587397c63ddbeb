// Attributes that are only known at run time, as React props for an element.
import clsx from 'clsx';
import { mergeRefs, rawAttributes } from '../helpers/attributes';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { address, attr, flag } from '../helpers/values';
import { camelize, hyphenate } from '../names';
import type { Loose, Props } from '../types';
import { toggle } from './values';
import { BOOLEAN_ATTRIBUTES, HTML_ATTRIBUTES, HYPHENATED_ATTRIBUTES, TOGGLE_ATTRIBUTES } from './vocabulary';

const pairs = [
  ['for', 'htmlFor'],
  ['xlink:href', 'xlinkHref'],
  ...HTML_ATTRIBUTES.map((name) => [name.toLowerCase(), name]),
  ...HYPHENATED_ATTRIBUTES.map((name) => [hyphenate(name), name]),
];
const reactNames = new Map(pairs.map(([markup, react]) => [markup, react]));
const markupNames = new Map(pairs.map(([markup, react]) => [react, markup]));

/** The attribute that a component's undeclared prop stands for: `tabIndex` -> `tabindex`. */
export function markupName(prop: string): string {
  // `attr-isNew` keeps the spelling of the Vue template.
  if (/^attr-.*[A-Z]/.test(prop)) return prop.slice('attr-'.length);
  return markupNames.get(prop) ?? (prop === 'viewBox' ? prop : hyphenate(prop));
}

/** The attribute that an element's prop stands for. SVG's own camel case stays. */
export const attributeName = (prop: string): string => markupNames.get(prop) ?? prop;

const isRefused = (name: string, value: Loose) =>
  /^on[a-z]/.test(name) ||
  HYPHENATED_ATTRIBUTES.includes(name) || // React would give it the hyphens that make it work.
  (name === 'href' && /^javascript:/i.test(value)) ||
  (/^(cols|rows|rowspan|size|span|start)$/.test(name) && value != null && !(value >= 1));

const isLive = (tag: string, name: string, type: unknown) =>
  (name === 'value' && /^(input|textarea|select|option)$/.test(tag) && type !== 'button') ||
  (name === 'checked' && tag === 'input') ||
  name === 'innerHTML' ||
  name === 'textContent';

/** `<a {...toAttributes(object)}>` sets an attribute for each key. Form controls name their tag. */
export function toAttributes(source: unknown, tag = ''): Props {
  const given: Props = Object.assign({}, ...[source].flat());
  const props: Props = {};
  const live: Props = {};
  const raw: Props = {};
  for (const [key, value] of Object.entries(given)) {
    const name = reactNames.get(key.toLowerCase()) ?? key;
    if (key === 'class') props.className = clsx(value);
    else if (key === 'style') props.style = css(value);
    else if (key === 'key' || key === 'ref' || key === 'slot') continue;
    else if (isLive(tag, key, given.type)) live[key] = value;
    else if (key === 'autofocus') raw[key] = flag(value) && key;
    else if (isRefused(key, value)) raw[key] = value;
    else if (key === 'src') props.src = address(attr(value));
    else if (BOOLEAN_ATTRIBUTES.includes(name)) props[name] = flag(value);
    else props[name] = TOGGLE_ATTRIBUTES.includes(name) ? toggle(value) : attr(value);
  }
  return Object.keys({ ...live, ...raw }).length ? { ...props, ref: mergeRefs(rawAttributes(raw), domProps(live)) } : props;
}

export const propName = (key: string): string => (/^(data|aria)-/.test(key) ? key : camelize(key));
