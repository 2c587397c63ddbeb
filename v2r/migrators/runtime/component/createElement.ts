// `h(tag, data, children)`, for render functions.
import clsx from 'clsx';
import { createElement, isValidElement, type ReactElement } from 'react';
import { toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { bindState } from '../dom/controls';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { withoutNumbers } from '../dom/values';
import { mergeHandlers, mergeProps, toProps } from '../jsx/props';
import { optionsOf } from '../model/options';
import { currentModel } from '../model/state';
import { isPlainObject } from '../reactivity/observe';
import type { Loose, Props } from '../types';
import { Directive } from './Directive';
import { resolveComponent } from './resolve';
import { describe, directed, toChildren, toVNodes } from './vnodes';

/** The `data` argument of `h`, as React props. */
export function fromData(data: Props, tag: Loose, model?: Loose): Props {
  const classes = clsx(data.staticClass, withoutNumbers(data.class));
  const ref = typeof data.ref === 'string' ? model?.$ref(data.ref, { list: data.refInFor }) : data.ref;
  const common = {
    ...(classes && { className: classes }),
    ...((data.staticStyle || data.style) && { style: css(data.staticStyle, data.style) }),
    ...(ref && { ref }),
  };
  if (typeof tag !== 'string') {
    const bound = data.model && { modelValue: data.model.value, onModelChange: data.model.callback };
    const passed = Object.entries({ listeners: data.on, nativeOn: data.nativeOn, slots: data.scopedSlots }).filter(
      ([, value]) => value,
    );
    return mergeProps(toProps(data.attrs), toProps(data.props), bound, Object.fromEntries(passed), common);
  }
  const { innerHTML, ...properties } = data.domProps ?? {};
  const html = innerHTML === undefined ? {} : { dangerouslySetInnerHTML: { __html: innerHTML ?? '' } };
  const live = Object.keys(properties).length ? { ref: domProps(properties) } : {};
  const bound = data.model && { ref: bindState(data.model.value, data.model.callback, data.model) };
  return mergeProps(toAttributes(data.attrs), bound, html, live, toListeners(data.on), common);
}

function create(model: Loose, tag: Loose, data: Loose, children: Loose): Loose {
  if (!isPlainObject(data) || isValidElement(data)) [data, children] = [{}, data ?? children];
  const type = resolveComponent(data.is ?? tag, model?.$options.components, model);
  if (!type) return null;
  const props = fromData(data, type, model);
  if (model && typeof type !== 'string' && optionsOf(type).functional) props.writtenIn = model;
  if (typeof tag === 'string' && type.extends === type) props.writtenAs = tag;
  if (data.key != null) props.key = data.key;
  if (data.key != null && type.isBridged) props.vnodeKey = data.key;
  if (model?.$options.scopeId) props[model.$options.scopeId] = '';
  const nodes = toVNodes(children);
  let content = toChildren(nodes);
  if (typeof type !== 'string') {
    const slotOf = (node: Loose) => (node.context === model && node.data?.slot) || 'default';
    const named = (name: string) =>
      toChildren(
        nodes
          .filter((node) => slotOf(node) === name)
          .flatMap((node) => (node.tag === 'template' ? node.children : node)),
      );
    for (const name of new Set(nodes.map(slotOf)))
      if (name !== 'default') props.slots = { [name]: named(name), ...props.slots };
    content = typeof children?.[0] === 'function' ? [children[0]] : named('default');
  }
  const directives: Props[] = data.directives ?? [];
  const isHidden = directives.some(({ name, value }) => name === 'show' && !value);
  if (isHidden) props.style = css(props.style, { display: 'none' });
  const element = createElement(type, props, ...(props.dangerouslySetInnerHTML ? [] : content));
  return directives
    .filter(({ name }) => name !== 'show')
    .reduce(
      (inner, { name, rawName: _, ...binding }) => {
        const use = model?.$directive(name) ?? name;
        return directed(createElement(Directive, { ...binding, key: data.key, use, context: model }), inner);
      },
      describe(element as ReactElement<Props>, { data, context: model }),
    );
}

export const createElementIn =
  (model: Loose) =>
  (tag?: Loose, data?: Loose, children?: Loose): Loose =>
    create(model, tag, data, children);

export const h = (tag?: Loose, data?: Loose, children?: Loose): Loose => create(currentModel(), tag, data, children);

/** Joins several `data` arguments of `h`. Classes, styles and listeners add up. */
export function mergeData(...sources: (Props | undefined)[]): Props {
  const merged: Props = {};
  for (const [name, value] of sources.flatMap((source) => Object.entries(source ?? {}))) {
    const before = merged[name];
    if (!before) merged[name] = value;
    else if (['class', 'style', 'directives'].includes(name)) merged[name] = [before, value].flat();
    else if (name === 'on' || name === 'nativeOn') merged[name] = mergeHandlers(before, value ?? {});
    else merged[name] = isPlainObject(before) ? { ...before, ...value } : value;
  }
  return merged;
}
