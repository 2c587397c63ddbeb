// Nodes as React elements. React makes, moves and removes everything that is on the page.
import { createElement, Fragment, type FragmentInstance, type ReactElement, type ReactNode, useState } from 'react';
import { renderOf } from '../component/observer';
import { modelComponent } from '../component/withModel';
import { mergeRefs } from '../helpers/attributes';
import { occupantOf } from '../jsx/occupants';
import { mergeProps } from '../jsx/props';
import { definitions } from '../model/options';
import { slotProp } from '../names';
import type { Loose, Props } from '../types';
import { attach } from './attachments';
import { flatten, slotsOf } from './children';
import { componentProps, elementProps, refOf } from './nodeProps';
import { isFilledByProperty, keyMaker, pair } from './pairing';
import { constructors } from './registry';
import type { VNode } from './VNode';

/** A node as the last render showed it. */
interface Entry {
  node: VNode;
  key: string;
  element: ReactNode;
  /** By slot. An element has only `default`. */
  inside: Record<string, Sequence>;
}

/** One list of siblings, from render to render. */
export class Sequence {
  private entries: Entry[] = [];

  /** `owner` is the model that shows the nodes. */
  render(given: VNode[], owner: Loose): ReactNode[] {
    const nodes = given.filter(Boolean);
    const paired = pair(this.entries, nodes);
    const newKey = keyMaker(this.entries);
    this.entries = nodes.map((node, index) => {
      const old = paired[index];
      if (old && (old.node === node || (old.node.isOnce && node.isOnce))) return old;
      const entry: Entry = { node, key: old?.key ?? newKey(node), element: null, inside: old?.inside ?? {} };
      entry.element = toElement(entry, owner);
      return entry;
    });
    return this.entries.map(({ element }) => element);
  }
}

/** Shows nodes wherever React has them. */
export function Nodes({ nodes, owner }: { nodes: VNode[]; owner: Loose }): ReactNode {
  const [sequence] = useState(() => new Sequence());
  return sequence.render(nodes, owner);
}

function toElement(entry: Entry, owner: Loose): ReactNode {
  const { tag, text, isComment, componentOptions } = entry.node;
  if (!tag) return isComment ? null : text;
  if (!componentOptions) return hostElement(entry, owner);
  return constructors.has(componentOptions.Ctor) ? libraryElement(entry, owner) : appElement(entry, owner);
}

const renderSlot = ({ inside }: Entry, name: string, nodes: VNode[], owner: Loose) =>
  (inside[name] ??= new Sequence()).render(nodes, owner);

const VOID = /^(area|base|br|col|embed|hr|img|input|keygen|link|meta|param|source|track|wbr)$/;

function hostElement(entry: Entry, owner: Loose): ReactElement {
  const { node, key } = entry;
  const props = elementProps(node, owner);
  const keep = (element: Element) => attach((node.elm = element), node, owner);
  props.ref = props.ref ? mergeRefs(keep, props.ref) : keep;
  const isEmpty = VOID.test(node.tag!) || isFilledByProperty(node) || props.dangerouslySetInnerHTML;
  const children = renderSlot(entry, 'default', (!isEmpty && node.children) || [], owner);
  if (node.tag === 'textarea' && children.length) props.defaultValue = children.join('');
  else if (children.length) props.children = children;
  return createElement(node.tag!, { ...props, key });
}

const types = new WeakMap<object, Loose>();

/** The React components that run a library's, and take their input as the prop `node`. */
export const nodeTakers = new WeakSet<object>();

function typeOf(Ctor: Loose): Loose {
  if (!types.has(Ctor)) nodeTakers.add(types.set(Ctor, modelComponent(renderOf, Ctor, Ctor)).get(Ctor));
  return types.get(Ctor);
}

function libraryElement({ node, key }: Entry, owner: Loose): ReactElement {
  const keep = (model: Loose) => attach(model, node, owner, model._instance.root.fragment);
  return createElement(typeOf(node.componentOptions!.Ctor), { key, node, owner, ref: mergeRefs(keep, refOf(node)) });
}

function slotProps(entry: Entry, owner: Loose, type: Loose): Props {
  const { node } = entry;
  const slots: Props = {};
  // What the app wrote inside its own component is React's already.
  if (!node.data?.react?.children) {
    for (const [name, nodes] of Object.entries(slotsOf(node.componentOptions!.children, node.context)))
      slots[name] = renderSlot(entry, name, nodes, owner);
  }
  for (const [name, render] of Object.entries<Loose>(node.data?.scopedSlots ?? {})) {
    if (typeof render !== 'function') continue;
    const content = (scope?: Props, ...more: unknown[]) => (
      <Nodes nodes={flatten([more.length ? render(scope, ...more) : render(scope ?? {})], owner)!} owner={owner} />
    );
    slots[name] = render.proxy ? content() : content;
  }
  const { default: children, ...named } = slots;
  const others = definitions.has(type)
    ? [['slots', named]]
    : Object.entries(named).map(([name, slot]) => [slotProp(name), slot]);
  return { ...(children && { children }), ...(Object.keys(named).length && Object.fromEntries(others)) };
}

function appElement(entry: Entry, owner: Loose): ReactElement {
  const { node, key } = entry;
  const type = node.componentOptions!.Ctor.extendOptions;
  const props = mergeProps(componentProps(node, owner, type), slotProps(entry, owner, type));
  const element = createElement(type, { ...props, key: node.key });
  const occupant = occupantOf(element.props);
  Object.defineProperty(node, 'componentInstance', { get: () => occupant.model, set() {}, configurable: true });
  const keep = (fragment: FragmentInstance) => attach((node.fragment = fragment), node, owner, fragment);
  return (
    <Fragment key={key} ref={keep}>
      {element}
    </Fragment>
  );
}
