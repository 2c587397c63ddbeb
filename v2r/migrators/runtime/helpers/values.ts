// Values that React would show differently from a template.
import { cloneElement, Fragment, isValidElement, type ReactNode } from 'react';
import type { Loose, Props } from './host';

function display(value: Loose): string {
  if (value == null) return '';
  const isData = Array.isArray(value) || (value.toString === {}.toString && String(value) === '[object Object]');
  return isData ? JSON.stringify(value, (_, inner) => (inner?.__v_isRef ? inner.value : inner), 2) : String(value);
}

/** Any value as text: nothing for null, `true` as a word, objects as JSON. It is a template tag too. */
export function text(value: Loose, ...values: unknown[]): string {
  if (!values.length) return display(value);
  return (value as string[]).reduce((joined, part, index) => joined + display(values[index - 1]) + part);
}

/** An attribute's value: `false` removes it, and `true` is written out. */
export const attr = (value: Loose): Loose => (value == null || value === false ? undefined : String(value));

/** A boolean attribute's value: `0` and `''` switch it on. */
export const flag = (value: unknown): boolean => value != null && value !== false;

const EMPTY = { toString: () => '' };
/** The value of a `src`. React leaves out the empty string, but writes any other value as its text. */
export const address = <T>(value: T): T => (value === '' ? (EMPTY as T) : value);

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

export type Slot = ReactNode | ((scope: Loose) => ReactNode);
export const isGroup = ({ type }: Loose): boolean => type === Fragment || Boolean(type.isGroup);

/** Whether a node shows anything. */
export function hasContent(node: Loose): boolean {
  if (Array.isArray(node)) return node.some(hasContent);
  if (isValidElement<Props>(node) && isGroup(node)) return hasContent(node.props.children);
  return node != null && typeof node !== 'boolean' && node !== ' ';
}

/** A slot's content, be it a node or a render prop, or `fallback` if that shows nothing. */
export function renderSlot(slot: Slot, scope?: Props | null, fallback?: ReactNode | (() => ReactNode)): ReactNode {
  const content = typeof slot === 'function' ? slot(scope ?? {}) : slot;
  if (hasContent(content)) return content;
  return typeof fallback === 'function' ? fallback() : fallback;
}
