// A render function may change the nodes of its slots before it returns them. Such changes become props.
import clsx from 'clsx';
import { toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { listenerProp } from '../names';
import type { Loose, Props } from '../types';
import { mergeProps, toProps } from '../jsx/props';

const IN_DATA = ['attrs', 'class', 'domProps', 'nativeOn', 'on', 'props', 'staticClass', 'staticStyle', 'style'];

/** A copy of each part of a node that can be changed. */
export function partsOf({ data, componentOptions, children }: Loose): Record<string, Props> {
  const { propsData, listeners } = componentOptions ?? {};
  const parts = { propsData, listeners, children: componentOptions?.children ?? children };
  const entries = [...IN_DATA.map((name) => [name, data?.[name]]), ...Object.entries(parts)];
  return Object.fromEntries(entries.map(([name, part]) => [name, typeof part === 'string' ? { part } : { ...part }]));
}

/** The entries that differ, with `undefined` for one that is gone. Nothing if none does. */
function changes(before: Props, now: Props): Props | undefined {
  const names = Object.keys({ ...before, ...now }).filter((name) => !Object.is(before[name], now[name]));
  return names.length ? Object.fromEntries(names.map((name) => [name, now[name]])) : undefined;
}

/** `props` with what has been done to `node` since `before`, or `props` itself. */
export function withEdits(props: Props, before: Props, node: Loose, toChildren: (nodes: Loose) => Loose): Props {
  const now = partsOf(node);
  const changed: Props = Object.fromEntries(Object.keys(now).map((name) => [name, changes(before[name], now[name])]));
  if (!Object.values(changed).some(Boolean)) return props;
  const { data = {}, componentOptions } = node;
  const edited = { ...props };
  if (changed.class || changed.staticClass) edited.className = clsx(data.staticClass, data.class);
  if (changed.style || changed.staticStyle) edited.style = css(data.staticStyle, data.style);
  if (changed.children) edited.children = toChildren((componentOptions ?? node).children);
  if (!componentOptions) {
    const { ref, ...listeners } = toListeners(changed.on);
    const live = changed.domProps && { ref: domProps(changed.domProps) };
    return mergeProps({ ...edited, ...toAttributes(changed.attrs), ...listeners }, ref && { ref }, live);
  }
  for (const [event, handler] of Object.entries({ ...changed.on, ...changed.listeners })) {
    delete edited[listenerProp(event)];
    edited.listeners = { ...edited.listeners, [event]: handler };
  }
  if (changed.nativeOn) edited.nativeOn = data.nativeOn;
  return { ...edited, ...toProps([changed.attrs, changed.props, changed.propsData]) };
}
