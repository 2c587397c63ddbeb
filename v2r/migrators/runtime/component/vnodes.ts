// React elements that also have `tag`, `text` and `data`, since render functions often look at their nodes.
import { createElement, Fragment, isValidElement, type ReactElement } from 'react';
import { markupName } from '../dom/attributes';
import { inPlaceOf, occupantOf } from '../jsx/occupants';
import { isAttribute } from '../jsx/props';
import { isGroup } from '../helpers/values';
import { optionsOf } from '../model/options';
import { eventName, isListener, passedAs } from '../names';
import type { Loose, Props } from '../types';
import { partsOf, withEdits } from './edits';
import { standIn } from './registry';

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
export function directed(element: ReactElement<Props>, inner: Loose): Loose {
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

const constructors = new WeakMap<object, Props>();
let lastCid = 0;

/** Passes for the component's constructor, also when it is given to `h`. */
export function constructorOf(type: Loose): Props {
  if (!constructors.has(type)) {
    const described = {
      cid: ++lastCid,
      extendOptions: type,
      get options() {
        return optionsOf(type.resolve?.() ?? type);
      },
    };
    constructors.set(type, standIn(described, type));
  }
  return constructors.get(type)!;
}

export function componentOptionsOf(type: Loose, props: Props): Props {
  const Ctor = constructorOf(type);
  const { name, props: declared } = Ctor.options;
  const given = Object.keys(declared ?? {}).filter((each) => passedAs(each) in props);
  return {
    tag: props.writtenAs ?? name,
    Ctor,
    // A component with no model declares no props.
    propsData: declared ? Object.fromEntries(given.map((each) => [each, props[passedAs(each)]])) : { ...props },
    listeners: toData(props).on,
    children: toVNodes(props.children),
  };
}

export const tagOf = ({ Ctor }: Props): string =>
  ['vue-component', Ctor.cid, Ctor.options.name].filter(Boolean).join('-');

export function describe(element: ReactElement<Props>, known?: Props): Loose {
  const { type, props } = element;
  if ((type as Loose).isDirective && isValidElement<Props>(props.children))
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

export const toChildren = (nodes: Loose[]) => nodes.map((node) => node.text ?? node);
