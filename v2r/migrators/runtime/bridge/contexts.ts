// What a vnode's `context` is: the model whose markup it comes from, with that markup's style scope.
import type { Loose } from '../types';
import { plain, Vue } from './internals';

export type CreateElement = (tag?: Loose, data?: Loose, children?: Loose) => Loose;

const made = new WeakMap<object, Map<string | undefined, CreateElement>>();

function createFor(owner: Loose, scopeId: string | undefined): CreateElement {
  const { components, directives } = Vue.options;
  const $options = { ...owner.$options, components, directives, _base: Vue, _scopeId: scopeId };
  const context = Object.create(owner, {
    $options: { value: $options, writable: true },
    _original: { value: owner, writable: true },
  });
  // The one way to a `createElement` for a context that is not a Vue instance.
  const { _c: createElement } = new Vue.FunctionalRenderContext({}, {}, [], context, { options: {} });
  // An own `_uid` tells functional components that this context is not one of theirs.
  Object.defineProperty(context, '_uid', { value: owner._uid, writable: true });
  return createElement;
}

export function createElementOf(owner: Loose, scopeId?: string): CreateElement {
  owner ??= plain;
  const byScope = made.get(owner) ?? made.set(owner, new Map()).get(owner)!;
  return byScope.get(scopeId) ?? byScope.set(scopeId, createFor(owner, scopeId)).get(scopeId)!;
}
