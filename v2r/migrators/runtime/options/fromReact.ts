// The app's React elements as nodes, for the libraries that look into their slots and change what they find.
import { createElement, isValidElement, type ReactElement } from 'react';
import { TransitionGroup } from '../builtins/TransitionGroup';
import { Directive } from '../component/Directive';
import { constructorOf } from '../component/vnodes';
import { attributeName } from '../dom/attributes';
import { isGroup } from '../helpers/values';
import { isAttribute, withAttrs } from '../jsx/props';
import { findAsset } from '../model/assets';
import { optionsOf } from '../model/options';
import { isScopeId } from '../names';
import type { Loose, Props } from '../types';
import { toConstructor } from './Base';
import { componentNode } from './createElement';
import { componentData, UNNAMED } from './data';
import { LibraryModel } from './LibraryModel';
import { borders, builtIns } from './registry';
import { Nodes, nodeTakers } from './toReact';
import { emptyNode, textNode, VNode } from './VNode';

const heirs = new WeakMap<object, Map<string | undefined, Loose>>();

/** Libraries compare contexts, so the first markup to ask gets the model itself. Other markup gets an heir. */
export function contextFor(owner: Loose, props: Props): Loose {
  const scopeIds = Object.keys(props).filter(isScopeId);
  const { $options: options } = owner;
  if (!('_scopeId' in options) && !(owner instanceof LibraryModel)) options._scopeId = scopeIds[0];
  if (options._scopeId ? scopeIds.includes(options._scopeId) : !scopeIds.length) return owner;
  const known = heirs.get(owner) ?? heirs.set(owner, new Map()).get(owner)!;
  if (!known.has(scopeIds[0]))
    known.set(scopeIds[0], Object.create(owner, { $options: { value: { ...options, _scopeId: scopeIds[0] } } }));
  return known.get(scopeIds[0]);
}

export function toNodes(content: Loose, owner: Loose): VNode[] {
  const nodes = convert(content, owner);
  // Keys are unique within each array for React, and among all siblings here.
  const seen = new Set<unknown>();
  for (const node of nodes) {
    if (node.key == null) continue;
    while (seen.has(node.key)) node.key += '+';
    seen.add(node.key);
  }
  return nodes;
}

function convert(content: Loose, owner: Loose, outerKey?: string, tag?: string): VNode[] {
  if (Array.isArray(content)) return content.flatMap((each) => convert(each, owner, outerKey));
  if (content === undefined || content === '') return [];
  if (content === null || typeof content === 'boolean') return [emptyNode()];
  if (!isValidElement<Props>(content)) return [typeof content === 'object' ? content : textNode(content)];
  const { type, props }: Loose = content;
  const key = content.key ?? outerKey;
  if (typeof type === 'string') return [hostNode(type, props, owner, key)];
  if (isGroup(content)) return convert(props.children, owner, key);
  if (type === Nodes) return props.nodes;
  if (nodeTakers.has(type)) return [props.node];
  // Some libraries know their children by the tag, which need not be the component's name.
  if (type.expand === type) return convert(type(props), owner, key, tag ?? type.writtenAs?.());
  if (type.roots) return functionalRoots(content, owner, key);
  if (type === Directive && takesDirectives(props.children)) return withDirective(props, owner, key);
  // Libraries recognise this one by its name, and work on its children.
  const border = type === TransitionGroup ? { definition: builtIns['transition-group'] } : borders.get(type);
  return border ? libraryNodes({ tag, ...border }, props, owner, key) : [appNode(content, owner, key)];
}

function hostNode(tag: string, { className, slot, children, ...props }: Props, owner: Loose, key?: string): VNode {
  const [attrs, react]: Props[] = [slot ? { slot } : {}, {}];
  for (const [name, value] of Object.entries(props)) {
    const isPlain = typeof value === 'string' && !/^(value|defaultValue)$/.test(name);
    if (isPlain) attrs[attributeName(name)] = value;
    else react[name] = value;
  }
  const bound = props.ref?.bound && {
    directives: [{ name: 'model', def: {}, expression: UNNAMED, ...props.ref.bound }],
  };
  const context = contextFor(owner, props);
  const data = { react, attrs, staticClass: className, slot, key, ...bound };
  return new VNode(tag, data, toNodes(children, context), undefined, undefined, context);
}

const inSlot = (name: string, nodes: VNode[], context: Loose) =>
  new VNode('template', { slot: name }, nodes, undefined, undefined, context);

/** The roots of one of the app's functional components take its place, and may each name a slot. */
function functionalRoots({ type, props }: Loose, owner: Loose, key?: string): VNode[] {
  return type.roots(props, owner).flatMap(({ node, slot }: Props) => {
    const nodes = convert(node, owner, key);
    return slot ? nodes.map((each) => Object.assign(each, { data: { ...each.data, slot }, fnContext: owner })) : nodes;
  });
}

function takesDirectives(content: Loose): boolean {
  if (!isValidElement<Props>(content)) return false;
  const { type, props }: Loose = content;
  if (type.expand === type) return takesDirectives(type(props));
  return type === Directive ? takesDirectives(props.children) : typeof type === 'string' || borders.has(type);
}

const directiveIds = new WeakMap<object, string>();
let lastDirective = 0;

function withDirective(props: Props, owner: Loose, key?: string): VNode[] {
  const { use, as, value, arg, modifiers, expression, boundTo, context, children, ...attrs } = props;
  const def = typeof use === 'string' ? findAsset('directives', use) : use;
  const nodes = convert(withAttrs(attrs, children), context ?? owner, key);
  if (!def || !nodes[0]?.tag) return nodes;
  if (!directiveIds.has(def)) directiveIds.set(def, `directive-${++lastDirective}`);
  const name = typeof use === 'string' ? use : (as ?? directiveIds.get(def));
  const rawName = [`v-${name}${arg ? `:${arg}` : ''}`, ...Object.keys(modifiers ?? {})].join('.');
  const data = (nodes[0].data ??= {});
  const model = data.model ?? data.directives?.find((each: Props) => each.name === 'model');
  if (model && boundTo) model.expression = boundTo;
  data.directives = [{ name, rawName, def, value, arg, modifiers, expression }, ...(data.directives ?? [])];
  return nodes;
}

function libraryNodes({ definition, tag }: Props, { writtenIn, ...props }: Props, owner: Loose, key?: string): VNode[] {
  const context = contextFor(writtenIn ?? owner, props);
  const Component = toConstructor(definition);
  const { props: declared = {}, name } = optionsOf(Component);
  const data: Props = { ...componentData(declared, context.$options._scopeId, props), key };
  const children: VNode[] = [];
  for (const [slot, content] of Object.entries<Loose>({ default: props.children, ...props.slots })) {
    if (typeof content === 'function') {
      const render = (...scope: unknown[]) => toNodes(content(...scope), context);
      // One that takes no scope shows in `$slots` too.
      (data.scopedSlots ??= {})[slot] = Object.assign(render, { proxy: content.length === 0 });
    } else if (slot === 'default') children.push(...toNodes(content, context));
    else if (content != null && content !== false) children.push(inSlot(slot, toNodes(content, context), context));
  }
  // The tag may carry the scoped styles of a parent too, but its children are from the same markup.
  for (const child of children) if (child.data?.slot) child.fnContext ??= context;
  return [componentNode(Component, data, context, children.length ? children : undefined, tag ?? name)].flat();
}

/** A library may read the props and children of one of the app's components, and add props. */
function appNode({ type, props }: ReactElement<Props>, owner: Loose, key?: string): VNode {
  const Ctor = constructorOf(typeof type === 'symbol' ? boxed(type) : type);
  const propsData = Object.fromEntries(Object.entries(props).filter(([name, value]) => isAttribute(name, value)));
  let children: VNode[] | undefined;
  const componentOptions = {
    Ctor,
    propsData,
    tag: Ctor.options.name,
    get children() {
      return (children ??=
        props.children && typeof props.children !== 'function' ? toNodes(props.children, owner) : undefined);
    },
    set children(given) {
      children = given;
    },
  };
  // A lazy component gets its name once it has loaded, and must still count as the same.
  const name = ['vue-component', Ctor.cid, !(type as Loose).resolve && Ctor.options.name].filter(Boolean).join('-');
  return new VNode(
    name,
    { react: props, key },
    undefined,
    undefined,
    undefined,
    contextFor(owner, props),
    componentOptions,
  );
}

const boxes = new Map<symbol, Loose>();

/** React's own components, such as `Suspense`, are symbols. */
function boxed(type: symbol): Loose {
  if (!boxes.has(type)) boxes.set(type, (props: Props) => createElement(type as Loose, props));
  return boxes.get(type);
}
