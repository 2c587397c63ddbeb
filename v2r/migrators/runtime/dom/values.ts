// Values that React would show differently from a template.
import { cloneElement, isValidElement, type ReactNode } from 'react';
import { isPlainObject, isRef } from '../reactivity/observe';
import type { Loose } from '../types';

function display(value: Loose): string {
  if (value == null) return '';
  const isData = Array.isArray(value) || (isPlainObject(value) && value.toString === Object.prototype.toString);
  return isData ? JSON.stringify(value, (_, inner) => (isRef(inner) ? inner.value : inner), 2) : String(value);
}

/**
 * Any value as text: nothing for null, `true` as a word, objects as JSON. As a tag, text`Hi ${name}`
 * gives one text node, where JSX would give two and could shift the glyphs.
 */
export function text(value: Loose, ...values: unknown[]): string {
  if (!values.length) return display(value);
  return (value as string[]).reduce((joined, part, index) => joined + display(values[index - 1]) + part);
}

/** An attribute's value: `false` removes it, and `true` is written out. */
export const attr = (value: Loose): Loose => (value == null || value === false ? undefined : String(value));

/** A boolean attribute's value: `0` and `''` switch it on. */
export const flag = (value: unknown): boolean => value != null && value !== false;

/** The value of `draggable`, `spellCheck` or `contentEditable`. */
export function toggle(value: Loose): Loose {
  if (value === undefined) return value;
  if (!flag(value) || value === 'false') return 'false';
  return value === 'plaintext-only' ? value : 'true';
}

/** A value for `clsx`, which would make a class of a number. */
export const withoutNumbers = (value: Loose): Loose =>
  Array.isArray(value) ? value.map(withoutNumbers) : typeof value !== 'number' && value;

type Render<Item, Key> = (item: Item, key: Key, index: number) => ReactNode;

/** Maps an array, a count, a string, an iterable or an object's values; nothing for null. */
export function each<T>(source: Iterable<T> | null | undefined, render: Render<T, number>): ReactNode[];
export function each(source: Loose, render: Render<Loose, Loose>): ReactNode[];
export function each(source: Loose, render: Render<Loose, Loose>): ReactNode[] {
  const keys = new Map<string, number>();
  return entries(source).map(([item, key, index]) => {
    const node = render(item, key, index);
    if (!isValidElement(node) || node.key === null) return node;
    // React leaves stale elements behind when keys repeat.
    const repeats = keys.get(node.key) ?? 0;
    keys.set(node.key, repeats + 1);
    return repeats ? cloneElement(node, { key: `${node.key}#${repeats}` }) : node;
  });
}

function entries(source: Loose): Loose[][] {
  if (typeof source === 'number') return Array.from({ length: Math.ceil(source) }, (_, index) => [index + 1, index]);
  if (typeof source === 'string') return source.split('').map((item, index) => [item, index]);
  if (typeof source !== 'object' || !source) return [];
  if (source[Symbol.iterator]) return Array.from(source, (item, index) => [item, index]);
  return Object.keys(source).map((key, index) => [source[key], key, index]);
}
