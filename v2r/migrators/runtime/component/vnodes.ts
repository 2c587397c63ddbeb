// `h(tag, data, children)` for render functions. It makes React elements that also have `tag`,
// `text` and `data`, since such code often looks at the nodes that it is given.
import clsx from 'clsx';
import { createElement, Fragment, isValidElement, type ReactElement } from 'react';
import { markupName, toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { bindState, domProps } from '../dom/inputs';
import { css } from '../dom/styles';
import { withoutNumbers } from '../dom/values';
import { Directive } from '../builtins/Directive';
import { optionsOf } from '../model/options';
import { currentModel } from '../model/state';
import { eventName, isListener } from '../names';
import { isPlainObject } from '../reactivity/observe';
import type { Loose, Props } from '../types';
import { partsOf, withEdits } from './edits';
import { inPlaceOf, occupantOf } from './occupants';
import { componentOptionsOf, tagOf } from './placeholder';
import { isAttribute, mergeHandlers, mergeProps, toProps } from './props';
import { resolveComponent } from './resolve';

/** Whether an element only holds its children. */
export const isGroup = ({ type }: Loose): boolean => type === Fragment || Boolean(type.isGroup);

const EDITABLE = ['data', 'children', 'componentOptions'];

function asVNode(element: ReactElement<Loose>, fields: Props): Loose {
  const occupant = occupantOf(element.props);
  let before: Props | undefined;
  const editable = (name: string) => ({
    enumerable: true,
    get: () => ((before ??= partsOf(fields)), fields[name]),
    set: (value: unknown) => ((before ??= partsOf(fields)), (fields[name] = value)),
  });
  function props() {
    const edited = before && withEdits(element.props, before, fields, (nodes) => toChildren(toVNodes(nodes)));
    return edited ? inPlaceOf(element, { props: edited }).props : element.props;
  }
  return (occupant.vnode = Object.create(element, {
    ...Object.getOwnPropertyDescriptors({ isVNode: true, key: element.key, ...fields }),
    ...Object.fromEntries(EDITABLE.filter((name) => name in fields).map((name) => [name, editable(name)])),
    props: { get: props },
    componentInstance: { get: () => occupant.model },
    child: { get: () => occupant.model },
  }));
}

/** A directive is part of the node that it is written on. */
function directed(element: ReactElement<Props>, inner: Loose): Loose {
  const own = ['isVNode', 'tag', 'context', 'componentInstance', 'child', ...EDITABLE].map((name) => [
    name,
    { enumerable: true, get: () => inner[name], set: (value: unknown) => (inner[name] = value) },
  ]);
  const props = { ...element.props, children: inner };
  const described = Object.getOwnPropertyDescriptors({ key: element.key, props });
  return (occupantOf(element.props).vnode = Object.create(element, { ...Object.fromEntries(own), ...described }));
}

/** A component's or element's props, in the form that `h` takes. */
export function toData(props: Props): Props {
  const entries = Object.entries(props);
  const attrs = entries.filter(([name, value]) => isAttribute(name, value) || name.startsWith('data-v-'));
  const on = entries.filter(([name, value]) => isListener(name, value));
  return {
    staticClass: props.className,
    style: props.style,
    attrs: { ...Object.fromEntries(attrs.map(([name, value]) => [markupName(name), value])), ...props.inheritedAttrs },
    on: { ...Object.fromEntries(on.map(([name, value]) => [eventName(name), value])), ...props.listeners },
    nativeOn: props.nativeOn,
  };
}

function describe(element: ReactElement<Props>, known?: Props): Loose {
  const { type, props } = element;
  if (type === Directive && isValidElement<Props>(props.children))
    return directed(element, toVNodes(props.children)[0]);
  const data = toData(props);
  if (typeof type === 'string')
    return asVNode(element, { tag: type, data, children: toVNodes(props.children), componentOptions: undefined, ...known });
  const componentOptions = componentOptionsOf(type, props);
  return asVNode(element, { tag: tagOf(componentOptions), data, componentOptions, ...known });
}

/** Flat, with neighbouring texts joined. */
export function toVNodes(content: Loose, into: Loose[] = []): Loose[] {
  if (Array.isArray(content)) content.forEach((each) => toVNodes(each, into));
  else if (content?.isVNode && content.text === undefined) into.push(content);
  else if (isValidElement<Props>(content)) {
    if (isGroup(content)) toVNodes(content.props.children, into);
    else into.push(occupantOf(content.props).vnode ?? describe(content));
  } else if (content !== '' && (typeof content === 'string' || typeof content === 'number')) {
    const text = (into.at(-1)?.text === undefined ? '' : into.pop().text) + String(content);
    into.push(asVNode(createElement(Fragment, null, text), { text }));
  }
  return into;
}

const toChildren = (nodes: Loose[]) => nodes.map((node) => node.text ?? node);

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
