// Sorts what a parent passes, and merges props from several sources.
import clsx from 'clsx';
import { cloneElement, Fragment, isValidElement, type ReactNode } from 'react';
import { markupName, propName, toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { mergeRefs } from '../helpers/attributes';
import { css } from '../helpers/styles';
import { isListener, isScopeId, passedAs, slotName } from '../names';
import type { Loose, Props } from '../types';

export function mergeHandlers(first: Props, second: Props): Props {
  const merged = { ...first };
  for (const [name, handler] of Object.entries(second))
    merged[name] = merged[name] ? [merged[name], handler].flat() : handler;
  return merged;
}

function mergeProp(name: string, first: Loose, second: Loose): Loose {
  if (first == null) return second;
  if (name === 'className') return clsx(first, second);
  if (name === 'style') return css(first, second);
  if (name === 'ref') return mergeRefs(first, second);
  if (name === 'nativeOn' || name === 'listeners') return mergeHandlers(first, second ?? {});
  if (name === 'slots' || name === 'inheritedAttrs') return { ...first, ...second };
  if (!isListener(name, first) || !isListener(name, second)) return second;
  return (...args: unknown[]) => {
    first(...args);
    return second(...args);
  };
}

/** Later props win, but classes, styles, refs and listeners add up. */
export function mergeProps(...sources: (Props | undefined)[]): Props {
  const merged: Props = {};
  for (const source of sources) for (const name in source) merged[name] = mergeProp(name, merged[name], source[name]);
  return merged;
}

/** `<Field {...toProps(object)} />` passes an object of attributes to a component. */
export function toProps(source: unknown): Props {
  const { class: classes, style, ...rest }: Props = Object.assign({}, ...[source].flat());
  const named = Object.entries(rest).filter(([name]) => !['key', 'ref', 'slot'].includes(name));
  const props = Object.fromEntries(named.map(([name, value]) => [passedAs(propName(name)), value]));
  return { ...props, ...(classes && { className: clsx(classes) }), ...(style && { style: css(style) }) };
}

const NOT_ATTRIBUTES = new Set(['ref', 'slots', 'listeners', 'modelValue', 'writtenAs', 'vnodeKey']);

/** Whether a prop that a component does not declare ends up on its root element, whatever it does. */
export const alwaysFallsThrough = (name: string): boolean =>
  ['className', 'style', 'nativeOn', 'inheritedAttrs'].includes(name) || isScopeId(name);

export const isAttribute = (name: string, value: unknown): boolean =>
  !alwaysFallsThrough(name) &&
  !NOT_ATTRIBUTES.has(name) &&
  !isListener(name, value) &&
  !slotName(name) &&
  !/^on[A-Z]/.test(name);

/** A component that may turn out to be an element ignores its own `nativeOn`, but not its parent's. */
const listenersProp = ({ type }: Loose): string => (type.mayBeElement ? 'inheritedOn' : 'nativeOn');

/** Puts the classes, styles and attributes that a parent passed on the root element. */
export function withAttrs(passed: Props, root: ReactNode): ReactNode {
  if (!Object.keys(passed).length) return root;
  if (Array.isArray(root))
    return root.filter(isValidElement).length === 1 ? root.map((node) => withAttrs(passed, node)) : root;
  if (!isValidElement<Props>(root)) return root;
  if (root.type === Fragment) return cloneElement(root, undefined, withAttrs(passed, root.props.children));
  const { className, style, nativeOn, inheritedAttrs } = passed;
  const attrs: Props = {};
  const common: Props = {};
  for (const name in passed) {
    if (isScopeId(name)) common[name] = passed[name];
    else if (isAttribute(name, passed[name])) attrs[markupName(name)] = passed[name];
  }
  Object.assign(attrs, inheritedAttrs);
  if (className) common.className = className;
  if (style) common.style = style;
  if (!nativeOn && !Object.keys(attrs).length) return cloneElement(root, mergeProps(root.props, common));
  const added =
    typeof root.type === 'string'
      ? [toAttributes(attrs), toListeners(nativeOn)]
      : [nativeOn && { [listenersProp(root)]: nativeOn }, Object.keys(attrs).length ? { inheritedAttrs: attrs } : {}];
  return cloneElement(root, mergeProps(root.props, common, ...added));
}
