// React elements as vnodes. Everything below a bridged element joins its Vue tree, because parents
// such as a table look into their slots. Only the app's own components go back to React.
import { isValidElement, type ReactElement } from 'react';
import { Directive } from '../component/Directive';
import { TransitionGroup } from '../builtins/TransitionGroup';
import { isAttribute, withAttrs } from '../jsx/props';
import { hasContent, isGroup } from '../helpers/values';
import { findAsset } from '../model/assets';
import { isScopeId } from '../names';
import { componentData } from '../options/data';
import type { Loose, Props } from '../types';
import { elementData } from './attributes';
import { createElementOf } from './contexts';
import { VNode, Vue } from './internals';
import { slotFor } from './ReactSlot';
import { bridged, carriers } from './registry';

type Key = string | undefined;

export function toVNodes(node: Loose, owner: Loose): Loose[] {
  const vnodes = convert(node, owner);
  // Keys are unique within each array for React, and among all siblings for Vue.
  const seen = new Set<unknown>();
  for (const vnode of vnodes) {
    if (vnode?.key == null) continue;
    while (seen.has(vnode.key)) vnode.key += '+';
    seen.add(vnode.key);
  }
  return vnodes;
}

function convert(node: Loose, owner: Loose, outerKey?: Key): Loose[] {
  if (Array.isArray(node)) return node.flatMap((each) => convert(each, owner, outerKey));
  if (node === undefined) return [];
  if (node instanceof VNode) return [node];
  if (node === null || typeof node === 'boolean') return [createElementOf(owner)()]; // as a false `v-if`
  if (!isValidElement<Props>(node)) return [new VNode(undefined, undefined, undefined, String(node))];

  const type: Loose = node.type;
  const key = node.key ?? outerKey;
  if (isGroup(node)) return convert(node.props.children, owner, key);
  if (type.expand === type) return convert(type(node.props), owner, key);
  if (type.roots) return expandFunctional(node, owner, key);
  if (carriers.has(type)) return [node.props.vnode];
  if (type === Directive && isForVue(node.props.children)) return withDirective(node.props, owner, key);
  return [toVNode(node, owner, key) ?? []].flat();
}

/** As in Vue, its roots take its place among the library's children, and may each name a slot. */
function expandFunctional({ type, props }: Loose, owner: Loose, key: Key): Loose[] {
  return type.roots(props, owner?._instance && owner).flatMap(({ node, slot }: Props) => {
    return convert(node, owner, key).map((vnode) => Object.assign(vnode, { wantedSlot: slot }));
  });
}

function isForVue(node: Loose): boolean {
  if (!isValidElement<Props>(node)) return false;
  const type: Loose = node.type;
  if (type.expand === type) return isForVue(type(node.props));
  return type === Directive ? isForVue(node.props.children) : typeof type === 'string' || bridged.has(type);
}

const directiveNames = new WeakMap<object, string>();
let lastDirective = 0;

function registeredName(directive: Loose): string | undefined {
  // Each global mixin moves the table's entries up its prototype chain.
  for (const name in Vue.options.directives) if (Vue.options.directives[name] === directive) return name;
}

function withDirective(props: Props, owner: Loose, key: Key): Loose[] {
  const { use, value, arg, modifiers, expression, boundTo, context, children, ...attrs } = props;
  const found = typeof use === 'string' ? findAsset('directives', use) : use;
  const vnodes = convert(withAttrs(attrs, children), context ?? owner, key);
  if (!found || !vnodes[0]?.tag) return vnodes;
  if (!directiveNames.has(found)) {
    directiveNames.set(found, registeredName(found) ?? `directive-${++lastDirective}`);
  }
  const name = typeof use === 'string' ? use : directiveNames.get(found);
  const rawName = [`v-${name}${arg ? `:${arg}` : ''}`, ...Object.keys(modifiers ?? {})].join('.');
  const def = typeof found === 'function' ? { bind: found, update: found } : found;
  const data = (vnodes[0].data ??= {});
  const model = data.model ?? data.directives?.find((each: Props) => each.name === 'model');
  if (model && boundTo) model.expression = boundTo;
  data.directives = [{ name, rawName, def, value, arg, modifiers, expression }, ...(data.directives ?? [])];
  return vnodes;
}

function toVNode(element: ReactElement<Props>, owner: Loose, key: Key): Loose {
  const { type, props } = element as Loose;
  const scopeId = Object.keys(props).find(isScopeId);
  if (typeof type === 'string') {
    const data = { ...elementData(type, props), key, ...(props.slot && { slot: props.slot }) };
    return createElementOf(owner, scopeId)(type, data, toVNodes(props.children, owner));
  }
  // Libraries recognise Vue's own, and work on its children.
  const target = type === TransitionGroup ? transitionGroup : bridged.get(type);
  if (!target) return slotVNode(element, owner, key);

  const h = createElementOf(owner, scopeId);
  const Component = target.build();
  const data: Props = { ...componentData(Component.options.props ?? {}, scopeId, props), key };
  const children = [];
  const inItsSlot = (vnode: Loose) => (vnode.wantedSlot ? h('template', { slot: vnode.wantedSlot }, [vnode]) : vnode);
  for (const [name, slot] of Object.entries<Loose>({ default: props.children, ...props.slots })) {
    if (typeof slot === 'function') {
      const render = (...scope: unknown[]) => h('template', toVNodes(slot(...scope), owner)).children;
      // One that takes no scope shows in `$slots` too.
      (data.scopedSlots ??= {})[name] = Object.assign(render, { proxy: slot.length === 0 });
    } else if (name === 'default') children.push(...toVNodes(slot, owner).map(inItsSlot));
    else if (slot != null && slot !== false) children.push(h('template', { slot: name }, toVNodes(slot, owner)));
  }
  // The tag may carry the scoped styles of a parent too, but its children are from the same markup.
  for (const child of children) if (child?.data?.slot) child.fnContext ??= h('div').context;
  const vnode = h(Component, data, children.length ? children : undefined);
  if (vnode?.componentOptions && !Component.options.functional) vnode.componentOptions.tag = target.tag;
  return vnode;
}

/** A library may read the props and children of one of the app's components, and add props. */
function slotVNode(element: ReactElement<Props>, owner: Loose, key: Key): Loose {
  const vnode = createElementOf(owner)(slotFor(element.type), { key, reactElement: element });
  const given = Object.entries(element.props).filter(([name, value]) => isAttribute(name, value));
  vnode.data.givenProps = Object.fromEntries(given);
  vnode.componentOptions.propsData = Object.fromEntries(given);
  const { children } = element.props;
  if (hasContent(children) && typeof children !== 'function' && !(element.type as Loose).isTransparent)
    vnode.componentOptions.children = toVNodes(children, owner);
  return vnode;
}

const transitionGroup = { build: () => Vue.extend(Vue.options.components.TransitionGroup), tag: 'transition-group' };
