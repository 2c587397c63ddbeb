// The children of a node: as one flat list, and sorted into the slots of a component.
import { isValidElement } from 'react';
import type { Handler, Loose, Props } from '../types';
import { conversions } from './registry';
import { textNode, type VNode } from './VNode';

export const isPrimitive = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);

const isText = (node?: VNode) => node?.text !== undefined && !node.isComment;

/** The lists that a loop in a template made. Their nodes are told apart by their places. */
export const loops = new WeakSet<object>();

function collect(children: Loose[], owner: Loose, into: VNode[], path: string): VNode[] {
  children.forEach((child, index) => {
    if (child == null || typeof child === 'boolean') return;
    if (Array.isArray(child)) return collect(child, owner, into, `${path}_${index}`);
    if (isValidElement(child)) return collect(conversions.toNodes(child, owner), owner, into, path);
    const node: VNode = isPrimitive(child) ? textNode(child) : child;
    if (isText(node) && isText(into.at(-1))) into.push(textNode(into.pop()!.text! + node.text));
    else if (child !== '') into.push(node);
    if (path && node.tag && loops.has(children)) node.key ??= `__loop${path}_${index}`;
  });
  return into;
}

/** Neighbouring texts are joined, and React's elements become nodes in the markup of `owner`. */
export function flatten(children: Loose, owner: Loose): VNode[] | undefined {
  if (isPrimitive(children)) return [textNode(children)];
  if (isValidElement(children)) return conversions.toNodes(children, owner);
  return Array.isArray(children) ? collect(children, owner, [], '') : undefined;
}

const isBlank = (node: VNode) => node.isComment || node.text === ' ';

/** A node's `slot` counts only in the markup in which the component is written. */
export function slotsOf(children: VNode[] | undefined, context: Loose): Props {
  const slots: Record<string, VNode[]> = {};
  for (const child of children?.filter(Boolean) ?? []) {
    const { data } = child;
    if (data?.attrs?.slot) delete data.attrs.slot;
    const name = child.context === context || child.fnContext === context ? data?.slot : undefined;
    const nodes = name != null && child.tag === 'template' ? (child.children ?? []) : [child];
    (slots[name ?? 'default'] ??= []).push(...nodes.filter(Boolean));
  }
  return Object.fromEntries(Object.entries(slots).filter(([, nodes]) => !nodes.every(isBlank)));
}

function scopedSlot(render: Handler, context: Loose): Handler {
  return (...scope) => {
    const content: Loose = render(...(scope.length ? scope : [{}]));
    const isOneNode = content && typeof content === 'object' && !Array.isArray(content);
    const nodes = flatten(isOneNode ? [content] : content, context);
    return !nodes?.length || (nodes.length === 1 && nodes[0].isComment) ? undefined : nodes;
  };
}

/** Every slot as a function. One that takes no scope is added to `slots` too. */
export function scopedSlotsOf(given: Props | undefined, slots: Props, context: Loose): Props {
  const hasNormal = Object.keys(slots).length > 0;
  const functions: Props = Object.fromEntries(Object.keys(slots).map((name) => [name, () => slots[name]]));
  for (const [name, render] of Object.entries(given ?? {})) {
    if (!render || name.startsWith('$')) continue;
    const get = (functions[name] = scopedSlot(render, context));
    if (render.proxy) Object.defineProperty(slots, name, { get, enumerable: true, configurable: true });
  }
  return Object.defineProperties(functions, {
    $stable: { value: given ? Boolean(given.$stable) : !hasNormal },
    $key: { value: given?.$key },
    $hasNormal: { value: hasNormal },
  });
}
