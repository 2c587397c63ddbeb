import type { CSSProperties } from 'react';
import type { Loose, Props } from './host';

const camelize = (name: string) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
export const hyphenate = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();
const propertyName = (name: string) => (name.startsWith('--') ? name : camelize(name));
const cssName = (name: string) => (name.startsWith('--') ? name : hyphenate(name).replace(/^(webkit|moz|ms)-/, '-$&'));

function parse(declarations: string): Props {
  const pairs = declarations.split(/;(?![^(]*\))/).map((each) => /^([^:]+):([^]+)/.exec(each));
  return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1].trim(), pair[2].trim()]] : [])));
}

function collect(style: Loose, into: Props): void {
  if (Array.isArray(style)) return style.forEach((each) => collect(each, into));
  for (const [name, value] of Object.entries<Loose>(typeof style === 'string' ? parse(style) : style || {})) {
    if (name === 'cssText') collect(value, into);
    else
      into[propertyName(name)] = Array.isArray(value)
        ? value.findLast((each) => CSS.supports(cssName(name), each))
        : value;
  }
}

/** Merges style strings, objects and arrays. A number gets no unit, and `!important` works. */
export function css(...styles: unknown[]): CSSProperties {
  const merged: Props = {};
  collect(styles, merged);
  const declarations = Object.entries(merged).flatMap(([name, value]) =>
    value == null ? [] : [[name, String(value)]],
  );
  // An empty value stays, so that it can still override a root element's own.
  const emptied = Object.fromEntries(Object.keys(merged).map((name) => [name, undefined]));
  if (!declarations.some(([, value]) => value.endsWith('!important')))
    return { ...emptied, ...Object.fromEntries(declarations) };
  // React sets styles one by one, which cannot carry a priority.
  return { cssText: declarations.map(([name, value]) => `${cssName(name)}: ${value}`).join('; ') } as CSSProperties;
}
