// The `h` of a library's render functions.
import { isValidElement } from 'react';
import { toComponent } from '../component/resolve';
import { constructorOf } from '../component/vnodes';
import { findAsset } from '../model/assets';
import { isComponent, optionsOf } from '../model/options';
import { hyphenate } from '../names';
import type { Loose, Props } from '../types';
import { flatten, isPrimitive } from './children';
import { renderFunctional } from './functional';
import { borders, builtIns, constructors, conversions } from './registry';
import { emptyNode, VNode } from './VNode';

/** The browser knows these, but a component may have their names. */
const FREE_NAMES = /^(big|center|dir|font|frame|marquee|search|set|stop|strike|tt)$/;
const elementNames = new Map<string, boolean>();

function isElementName(name: string): boolean {
  if (!elementNames.has(name)) {
    const isHtml = () => !(document.createElement(name) instanceof HTMLUnknownElement);
    const isSvg = () => document.createElementNS('http://www.w3.org/2000/svg', name).constructor !== SVGElement;
    elementNames.set(name, /^[a-z][a-z\d]*$/.test(name) && !FREE_NAMES.test(name) && (isHtml() || isSvg()));
  }
  return elementNames.get(name)!;
}

function findComponent(name: string, context: Loose): Loose {
  if (isElementName(name)) return undefined;
  const local = context.$options.components;
  const found = findAsset('components', name, local);
  // The library's own `router-link` stands before the app's, as its nodes can be read.
  return found && Object.values(local ?? {}).includes(found) ? found : (builtIns[hyphenate(name)] ?? found);
}

/** A constructor for a library's component, and a React component for any other. */
function resolve(definition: Loose): Loose {
  if (constructors.has(definition)) return definition;
  const isOptions = typeof definition === 'object' && !isComponent(definition) && !definition.extendOptions;
  const type = isOptions ? undefined : toComponent(definition);
  return type && !borders.has(type)
    ? type
    : conversions.toConstructor(type ? borders.get(type)!.definition : definition);
}

/** `v-model` becomes the prop and the event that the component uses for its value. */
function expandModel(data: Props, { prop = 'value', event = 'input' }: Props = {}): void {
  const { value, callback } = data.model;
  const listeners = [(data.on ??= {})[event] ?? []].flat();
  (data.attrs ??= {})[prop] = value;
  if (!listeners.includes(callback)) data.on[event] = listeners.length ? [callback, ...listeners] : callback;
}

/** A declared prop is taken out of the attributes. */
function takeProps({ props, attrs }: Props, declared?: Props): Props | undefined {
  if (!declared) return undefined;
  const taken: Props = {};
  for (const name of props || attrs ? Object.keys(declared) : []) {
    const spelling = (given?: Props) => given && [name, hyphenate(name)].find((each) => Object.hasOwn(given, each));
    const asProp = spelling(props);
    const asAttribute = !asProp && spelling(attrs);
    if (asProp) taken[name] = props[asProp];
    if (!asAttribute) continue;
    taken[name] = attrs[asAttribute];
    delete attrs[asAttribute];
  }
  return taken;
}

export function componentNode(definition: Loose, data: Props, context: Loose, children?: VNode[], tag?: string): Loose {
  const type = resolve(definition);
  const isLibrarys = constructors.has(type);
  const options = optionsOf(type);
  if (data.model) expandModel(data, options.model ?? undefined);
  const propsData = isLibrarys ? takeProps(data, options.props) : { ...data.props };
  if (isLibrarys && options.functional)
    return renderFunctional(options, { data, propsData, children, context }, createElementIn) ?? emptyNode();
  const Ctor = isLibrarys ? type : constructorOf(type);
  const componentOptions = { Ctor, propsData, listeners: data.on, tag, children };
  data.on = data.nativeOn;
  const name = ['vue-component', Ctor.cid, options.name].filter(Boolean).join('-');
  return new VNode(
    name,
    options.abstract ? { slot: data.slot } : data,
    undefined,
    undefined,
    undefined,
    context,
    componentOptions,
  );
}

function create(context: Loose, tag: Loose, data: Loose, children: Loose, isFlat: boolean): Loose {
  tag = data?.is ?? tag;
  if (!tag) return emptyNode();
  if (typeof children?.[0] === 'function') [data, children] = [{ ...data, scopedSlots: { default: children[0] } }, []];
  const nodes = isFlat ? children?.flat() : flatten(children, context);
  if (typeof tag !== 'string') return componentNode(tag, data ?? {}, context, nodes);
  const definition = findComponent(tag, context);
  if (definition) return componentNode(definition, data ?? {}, context, nodes, tag);
  return new VNode(tag, data ?? undefined, nodes, undefined, undefined, context);
}

const isContent = (value: unknown) => Array.isArray(value) || isPrimitive(value) || isValidElement(value);

export const createElementIn =
  (context: Loose) =>
  (tag?: Loose, data?: Loose, children?: Loose): Loose =>
    isContent(data) ? create(context, tag, undefined, data, false) : create(context, tag, data, children, false);

/** A compiled template passes this last where its children may be anything but nodes and lists of nodes. */
const UNSORTED = 2;

/** The `h` of compiled templates. It leaves neighbouring texts apart, as joining them can move their glyphs. */
export const compiledCreateElementIn =
  (context: Loose) =>
  (tag?: Loose, data?: Loose, children?: Loose, kind?: number): Loose =>
    isContent(data)
      ? create(context, tag, undefined, data, Array.isArray(data) && children !== UNSORTED)
      : create(context, tag, data, children, Array.isArray(children) && kind !== UNSORTED);
