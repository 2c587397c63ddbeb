import clsx from 'clsx';
import { createElement, isValidElement } from 'react';
import { toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { mergeProps, toProps } from '../jsx/props';
import { listenerProp } from '../names';
import type { Loose, Props } from '../types';
import { host } from './host';

/** For a library's callbacks that render. Without the runtime it takes elements and components, but no names. */
export function h(tag: Loose, data?: Loose, children?: Loose): Loose {
  if (host.h) return host.h(tag, data, children);
  if (typeof data !== 'object' || !data || Array.isArray(data) || isValidElement(data))
    return h(tag, {}, data ?? children);
  const { key, attrs, props, on = {}, nativeOn } = data;
  const className = clsx(data.staticClass, data.class) || undefined;
  const listeners = Object.entries(on).map(([event, handler]) => [listenerProp(event), handler]);
  const own: Props[] =
    typeof tag === 'string'
      ? [toAttributes(attrs), toListeners(on), data.domProps && { ref: domProps(data.domProps) }]
      : [toProps([attrs, props]), Object.fromEntries(listeners), nativeOn && { nativeOn }];
  const common = { key, className, style: css(data.staticStyle, data.style) };
  return createElement(tag, mergeProps(common, ...own), ...[children ?? []].flat());
}
