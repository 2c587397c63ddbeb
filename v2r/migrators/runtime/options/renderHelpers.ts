// What a compiled template calls on its component, under the names that the compiled code uses.
import { config } from '../errors';
import { isAlike } from '../dom/controls';
import { toNumber } from '../helpers/inputs';
import { each, text } from '../helpers/values';
import { findAsset } from '../model/assets';
import { camelize, hyphenate } from '../names';
import type { Handler, Loose, Props } from '../types';
import { loops } from './children';
import { emptyNode, textNode, type VNode } from './VNode';

function renderList(source: Loose, render: Loose): Loose[] {
  const nodes = each(source, render);
  loops.add(nodes);
  return nodes;
}

function renderSlot(this: Loose, name: string, fallback: Loose, props?: Props, bound?: Props): Loose {
  const render = this.$scopedSlots[name];
  const scope = bound ? { ...bound, ...props } : props;
  const nodes =
    (render ? render(scope ?? {}) : this.$slots[name]) || (typeof fallback === 'function' ? fallback() : fallback);
  return scope?.slot ? this.$createElement('template', { slot: scope.slot }, nodes) : nodes;
}

function markStatic(tree: Loose, key: string, isOnce: boolean): Loose {
  if (!Array.isArray(tree)) return Object.assign(tree, { isStatic: true, key, isOnce });
  tree.forEach((node, index) => node && typeof node === 'object' && markStatic(node, `${key}_${index}`, isOnce));
  return tree;
}

function renderStatic(this: Loose, index: number, isInLoop?: boolean): VNode {
  const trees = (this._staticTrees ??= []);
  if (!trees[index] || isInLoop) {
    const tree = this.$options.staticRenderFns[index].call(this._renderProxy, this._c, this);
    trees[index] = markStatic(tree, `__static__${index}`, false);
  }
  return trees[index];
}

/** Whether an attribute of this element has to be set as a property. */
const isProperty = (tag: string, name: string, type?: string) =>
  (name === 'value' && /^(input|textarea|option|select|progress)$/.test(tag) && type !== 'button') ||
  ['option selected', 'input checked', 'video muted'].includes(`${tag} ${name}`);

/** `v-bind="object"`. What is written on the tag wins. */
function bindObject(data: Props, tag: string, bound: Loose, asProperty?: boolean, isSynced?: boolean): Props {
  if (!bound || typeof bound !== 'object') return data;
  const source = Array.isArray(bound) ? Object.assign({}, ...bound) : bound;
  for (const name in source) {
    const part = asProperty || isProperty(tag, name, data.attrs?.type) ? 'domProps' : 'attrs';
    const into = /^(class|style|key|ref|slot|slot-scope|is)$/.test(name) ? data : (data[part] ??= {});
    if (camelize(name) in into || hyphenate(name) in into) continue;
    into[name] = source[name];
    if (isSynced) (data.on ??= {})[`update:${name}`] = (value: unknown) => (source[name] = value);
  }
  return data;
}

/** `v-on="object"` */
function bindListeners(data: Props, listeners?: Props): Props {
  if (!listeners) return data;
  const on = (data.on = { ...data.on });
  for (const event in listeners) on[event] = on[event] ? [on[event], listeners[event]].flat() : listeners[event];
  return data;
}

/** Whether a key event is to be ignored by a listener with this key modifier. */
function isOtherKey(code: number, modifier: string, codes?: Loose, key?: string, keys?: Loose): boolean {
  const own = config.keyCodes[modifier];
  if (keys && key && !own) return ![keys].flat().includes(key);
  if (own ?? codes) return ![own ?? codes].flat().includes(code);
  return key ? hyphenate(key) !== modifier : code === undefined;
}

function gatherScopedSlots(listed: Loose[], _into?: Props, areComputed?: boolean, contentKey?: number): Props {
  const slots: Props = { $stable: !areComputed, ...(contentKey && { $key: contentKey }) };
  for (const { key, fn, proxy } of listed.flat(Infinity).filter(Boolean))
    slots[key] = proxy ? Object.assign(fn, { proxy }) : fn;
  return slots;
}

/** `:[name]="value"`, given as a list in which names and values take turns. */
function bindComputedNames(into: Props, list: Loose[]): Props {
  for (let index = 0; index < list.length; index += 2) if (list[index]) into[list[index]] = list[index + 1];
  return into;
}

function findFilter(this: Loose, name: string): Handler {
  return findAsset('filters', name, this.$options.filters) ?? ((value) => value);
}

export const renderHelpers: Record<string, Handler> = {
  _b: bindObject,
  _d: bindComputedNames,
  _e: emptyNode,
  _f: findFilter,
  _g: bindListeners,
  _i: (list: unknown[], value) => list.findIndex((item) => isAlike(item, value)),
  _k: isOtherKey,
  _l: renderList,
  _m: renderStatic,
  _n: toNumber,
  _o: (tree, index, key) => markStatic(tree, `__once__${index}${key ? `_${key}` : ''}`, true),
  _p: (event, marker) => (typeof event === 'string' ? marker + event : event),
  _q: isAlike,
  _s: (value) => text(value),
  _t: renderSlot,
  _u: gatherScopedSlots,
  _v: textNode,
};
