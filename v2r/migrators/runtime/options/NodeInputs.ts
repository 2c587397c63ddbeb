// What the parent passed to one of a library's components. It all comes in one node.
import { Inputs } from '../component/inputs';
import { guarded } from '../errors';
import { mergeProps } from '../jsx/props';
import { Dep } from '../reactivity/tracking';
import type { Handler, Loose, Props } from '../types';
import { scopedSlotsOf, slotsOf } from './children';
import { rootProps } from './nodeProps';
import type { VNode } from './VNode';

const NOTHING: Props = Object.freeze({});

/** Calls whatever handlers the latest node has for one event. Libraries read and replace its `fns`. */
type Invoker = Handler & { fns: Loose };

function createInvoker(model: Loose, fns: Loose): Invoker {
  function invoke(...args: unknown[]) {
    const handlers = [invoker.fns].flat(Infinity).filter(Boolean);
    return handlers.map((handler) => guarded(() => handler(...args), model, 'v-on handler'))[0];
  }
  // A transition waits for a hook that takes a second parameter.
  const invoker = Object.assign(Object.defineProperty(invoke, 'length', { value: [fns].flat()[0]?.length }), { fns });
  return invoker;
}

const isSame = (a: Props, b: Props): boolean =>
  Object.keys({ ...a, ...b }).every(
    (name) =>
      a[name] === b[name] || (/^(style|inheritedAttrs)$/.test(name) && a[name] && b[name] && isSame(a[name], b[name])),
  );

export class NodeInputs extends Inputs {
  private node?: VNode;
  private givenAttrs = NOTHING;
  private givenListeners = NOTHING;
  private readonly invokers = new Map<string, Invoker>();
  private readonly attrsChanged = new Dep();
  private readonly listenersChanged = new Dep();

  /** Gives the model all but its props, which come after `beforeCreate`. Says whether its slots may differ. */
  link(model: Loose, node: VNode): boolean {
    const { children, listeners, tag } = node.componentOptions!;
    const { attrs = NOTHING, scopedSlots } = node.data ?? {};
    const before = model.$scopedSlots;
    const hadContent = this.node?.componentOptions!.children || before.$stable === false;
    this.node = model.$vnode = node;
    node.componentInstance = model;
    if (model._vnode) model._vnode.parent = node;
    Object.assign(model.$options, { _parentVnode: node, _componentTag: tag, _renderChildren: children });
    model.$slots = slotsOf(children, node.context);
    model.$scopedSlots = scopedSlotsOf(scopedSlots, model.$slots, node.context);
    if (attrs !== this.givenAttrs) this.attrsChanged.notify();
    this.givenAttrs = attrs ?? NOTHING;
    if (listeners || this.invokers.size) this.listen(model, listeners ?? NOTHING);
    return Boolean(children || hadContent || !model.$scopedSlots.$stable || before.$key !== scopedSlots?.$key);
  }

  private listen(model: Loose, listeners: Props): void {
    const eventOf = (name: string) => name.replace(/^[&~!]+/, '');
    for (const [name, invoker] of this.invokers) {
      if (!listeners[name] && this.invokers.delete(name)) model.$off(eventOf(name), invoker);
    }
    for (const name in listeners) {
      if (this.invokers.has(name)) this.invokers.get(name)!.fns = listeners[name];
      else if (listeners[name]) {
        this.invokers.set(name, createInvoker(model, listeners[name]));
        model[name.includes('~') ? '$once' : '$on'](eventOf(name), this.invokers.get(name));
      }
    }
    this.givenListeners = { ...listeners, ...Object.fromEntries(this.invokers) };
    this.listenersChanged.notify();
  }

  /** What is passed beside the node comes from a component further out that has this one as its root. */
  override receive({ node, owner, ref: _, ...outer }: Props, propsData?: Props): boolean {
    if (!node) return super.receive({}, propsData);
    const { fallThrough, model } = this;
    const isNew = node !== this.node;
    const hasNewSlots = isNew && this.link(model, node);
    if (isNew || !model.$options.propsData) super.receive({}, node.componentOptions.propsData ?? {});
    const now = mergeProps(rootProps(node, owner, this.options.inheritAttrs !== false), outer);
    this.fallThrough = isSame(now, fallThrough) ? fallThrough : now;
    return hasNewSlots;
  }

  override attrs(): Props {
    this.attrsChanged.depend();
    return this.givenAttrs;
  }

  override listeners(): Props {
    this.listenersChanged.depend();
    return this.givenListeners;
  }
}
