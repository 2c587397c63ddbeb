// What a node does to its element once React has committed it: properties, directives and hooks.
import type { FragmentInstance } from 'react';
import { tearDownIn } from '../component/Instance';
import { onNewElement } from '../dom/elements';
import { keepingPlace } from '../dom/placement';
import { config, guarded } from '../errors';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { findAsset } from '../model/assets';
import { untracked } from '../reactivity/tracking';
import { afterCommit, Commit } from '../scheduler';
import type { Loose, Props } from '../types';
import { emptyNode, type VNode } from './VNode';

const displays = new WeakMap<HTMLElement, string>();

function toggleDisplay(element: HTMLElement, { value }: Props, node: VNode): void {
  if (node.data!.transition || !element.style) return;
  if (!displays.has(element)) displays.set(element, element.style.display === 'none' ? '' : element.style.display);
  element.style.display = value ? displays.get(element)! : 'none';
}

const BUILT_IN: Props = {
  model: {}, // It is a ref of the element's.
  show: {
    bind: toggleDisplay,
    update: (element: HTMLElement, binding: Props, node: VNode) =>
      !binding.value !== !binding.oldValue && toggleDisplay(element, binding, node),
  },
};

function bindingsOf({ data, context }: VNode): Map<string, Props> {
  const bindings = new Map<string, Props>();
  for (const given of data?.directives ?? []) {
    const def = given.def ?? findAsset('directives', given.name, context?.$options.directives) ?? BUILT_IN[given.name];
    const modifiers = given.modifiers ?? {};
    const binding = { ...given, modifiers, def: typeof def === 'function' ? { bind: def, update: def } : def };
    bindings.set(given.rawName ?? [given.name, ...Object.keys(modifiers)].join('.'), binding);
  }
  return bindings;
}

function setProperties(element: Loose, now: Props = {}, before: Props = {}): void {
  for (const name in before) if (!(name in now)) element[name] = '';
  for (const [name, value] of Object.entries(now)) {
    if (name === 'value') domProps({ value })(element);
    else if (value !== before[name]) Reflect.set(element, name, value); // Some are read-only.
  }
}

/** React writes a style only when it has changed. Vue 2.7.16 wrote each at every update, over what code had set. */
const rewritesStyles = ({ data, componentOptions }: VNode): boolean =>
  Boolean(data?.style && !componentOptions && (!config.compat || data.staticStyle));

/** `written` has, by name, the last bound value and what the element made of it. */
function rewriteStyles({ style }: Loose, bound: Props, written: Props): void {
  for (const [name, value] of Object.entries(bound)) {
    if (name === 'cssText' || !(name in style)) continue;
    if (!written[name] || written[name].value !== value) written[name] = { value, text: style[name] };
    else if (style[name] !== written[name].text) style[name] = written[name].text;
  }
  for (const name in written) if (!(name in bound)) delete written[name];
}

/** Lasts as long as one element or component, through all the nodes that stand for it. */
class Attachment {
  private node!: VNode;
  private isHeld = false;
  /** What the last call of `apply` saw. */
  private applied?: { node: VNode; element: Loose; bindings: Map<string, Props> };
  private readonly insertions: (() => void)[] = [];
  private readonly styles: Props = {};

  hold(node: VNode, owner: Loose, fragment?: FragmentInstance): () => void {
    const schedule = () => {
      afterCommit(Commit.BIND, () => this.apply());
      // Queued from here, `inserted` takes its turn among the `mounted` hooks.
      afterCommit(Commit.MOUNTED, () => this.insertions.splice(0).forEach((insert) => insert()));
    };
    this.isHeld = true;
    if (node !== this.node) schedule();
    this.node = node;
    // A component may replace its root element at any time.
    const stopWatching = fragment && onNewElement(fragment, schedule);
    return () => {
      this.isHeld = false;
      stopWatching?.();
      tearDownIn(owner._instance.inner, () => this.isHeld || this.remove());
    };
  }

  private apply(): void {
    const { node } = this;
    const element = node.elm;
    if (!this.isHeld || (this.applied?.node === node && this.applied.element === element)) return;
    if (this.applied?.element !== element) this.remove();
    if (!element) return;
    const before = this.applied;
    const bindings = bindingsOf(node);
    this.applied = { node, element, bindings };
    if (element instanceof Element) setProperties(element, node.data?.domProps, before?.node.data?.domProps);
    if (rewritesStyles(node)) rewriteStyles(element, css(node.data!.style), this.styles);
    const call = (hook: string, binding: Props) =>
      callDirective(hook, element, binding, node, before?.node ?? emptyNode());
    for (const [name, binding] of bindings) {
      const old = before?.bindings.get(name);
      if (old) call('update', Object.assign(binding, { oldValue: old.value, oldArg: old.arg }));
      else call('bind', binding);
      if (!old) this.insertions.push(() => call('inserted', binding));
    }
    for (const [name, old] of before?.bindings ?? []) {
      if (bindings.has(name)) call('componentUpdated', bindings.get(name)!);
      else callDirective('unbind', element, old, before!.node, before!.node);
      // An unkeyed sibling has taken the element over. One that leaves the page stays as it is.
      if (old.def === BUILT_IN.show && !bindings.has(name)) toggleDisplay(element, { value: true }, before!.node);
    }
    const hooks = node.data?.hook ?? {};
    for (const name of before ? ['update', 'postpatch'] : ['create']) hooks[name]?.(before?.node ?? emptyNode(), node);
    if (!before && hooks.insert) this.insertions.push(() => hooks.insert(node));
  }

  private remove(): void {
    const { applied } = this;
    this.applied = undefined;
    this.insertions.length = 0;
    if (!applied) return;
    applied.node.data?.hook?.destroy?.(applied.node);
    for (const binding of applied.bindings.values())
      callDirective('unbind', applied.element, binding, applied.node, applied.node);
  }
}

function callDirective(hook: string, element: Node, binding: Props, node: VNode, old: VNode): void {
  if (!binding.def?.[hook]) return;
  const run = () => void binding.def[hook](element, binding, node, old);
  untracked(() => keepingPlace(element, () => guarded(run, node.context, `directive ${binding.name} ${hook} hook`)));
}

const attachments = new WeakMap<object, Attachment>();

/** For the ref of `target`, which `node` stands for in the markup of `owner`. Returns the clean-up. */
export function attach(
  target: object,
  node: VNode,
  owner: Loose,
  fragment?: FragmentInstance,
): (() => void) | undefined {
  const { directives, domProps: properties, hook } = node.data ?? {};
  const isNeeded = directives?.length || properties || hook || rewritesStyles(node);
  if (isNeeded && !attachments.has(target)) attachments.set(target, new Attachment());
  return attachments.get(target)?.hold(node, owner, fragment);
}
