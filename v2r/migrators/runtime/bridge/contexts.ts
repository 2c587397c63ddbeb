// What a vnode's `context` is: the model whose markup it comes from, with that markup's style scope.
import { Fragment, isValidElement } from 'react';
import { isScopeId } from '../names';
import type { Loose, Props } from '../types';
import { plain, Vue } from './internals';

export type CreateElement = (tag?: Loose, data?: Loose, children?: Loose) => Loose;

const made = new WeakMap<object, Map<string | undefined, CreateElement>>();

function scopeOf(node: Loose): string | undefined {
  if (Array.isArray(node)) return scopeOf(node.find(isValidElement));
  if (!isValidElement<Props>(node)) return undefined;
  return node.type === Fragment ? scopeOf(node.props.children) : Object.keys(node.props).find(isScopeId);
}

/** Libraries compare contexts, so a model's own markup gets the model itself. Other markup gets an heir. */
function contextFor(owner: Loose, scopeId: string | undefined): Loose {
  const isOwn = owner._instance && scopeOf(owner._instance.output) === scopeId;
  if (isOwn && !('_scopeId' in owner.$options)) return owner;
  return Object.create(owner, { $options: { value: { ...owner.$options }, writable: true } });
}

function createFor(owner: Loose, scopeId: string | undefined): CreateElement {
  const context = contextFor(owner, scopeId);
  const { $options: options, _uid: uid } = context;
  for (const kind of ['components', 'directives']) {
    options[kind] = Object.assign(Object.create(Vue.options[kind]), context === owner && options[kind]);
  }
  Object.assign(options, { _base: Vue, _scopeId: scopeId });
  // The one way to a `createElement` for a context that is not a Vue instance. With a `_uid`, Vue would copy it.
  delete context._uid;
  Object.defineProperty(context, '_original', { value: owner, writable: true });
  const { _c: createElement } = new Vue.FunctionalRenderContext({}, {}, [], context, { options: {} });
  Object.defineProperty(context, '_uid', { value: uid, writable: true });
  return createElement;
}

export function createElementOf(owner: Loose, scopeId?: string): CreateElement {
  owner ??= plain;
  const byScope = made.get(owner) ?? made.set(owner, new Map()).get(owner)!;
  return byScope.get(scopeId) ?? byScope.set(scopeId, createFor(owner, scopeId)).get(scopeId)!;
}
