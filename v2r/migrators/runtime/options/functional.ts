// A library's functional component runs where it is written, and its nodes take its place.
import { isValidElement } from 'react';
import { findProvided } from '../model/state';
import { camelize, hyphenate } from '../names';
import type { Handler, Loose, Props } from '../types';
import { flatten, scopedSlotsOf, slotsOf } from './children';
import { renderHelpers } from './renderHelpers';
import { copyOf, type VNode } from './VNode';

function propValue(name: string, definition: Props, given: Props): unknown {
  const types = [definition.type].flat();
  const value = given[name];
  if (types.includes(Boolean)) {
    if (!(name in given) && !('default' in definition)) return false;
    const prefersString = types.slice(0, types.indexOf(Boolean)).includes(String);
    if ((value === '' || value === hyphenate(name)) && !prefersString) return true;
  }
  if (value !== undefined) return value;
  const fallback = definition.default;
  return typeof fallback === 'function' && types[0] !== Function ? fallback() : fallback;
}

function propsOf(options: Props, given: Props = {}, { attrs, props }: Props): Props {
  if (!options.props)
    return Object.fromEntries(Object.entries({ ...attrs, ...props }).map(([name, value]) => [camelize(name), value]));
  return Object.fromEntries(
    Object.keys(options.props).map((name) => [name, propValue(name, options.props[name], given)]),
  );
}

function injectionsOf({ inject }: Props, parent: Loose): Props | undefined {
  const valueOf = ({ from, default: fallback }: Props) =>
    (findProvided(parent, from) ?? { value: typeof fallback === 'function' ? fallback.call(parent) : fallback }).value;
  return inject && Object.fromEntries(Object.entries<Props>(inject).map(([name, wanted]) => [name, valueOf(wanted)]));
}

interface Use {
  data: Props;
  propsData?: Props;
  children?: VNode[];
  context: Loose;
}

export function renderFunctional(
  options: Props,
  { data, propsData, children, context }: Use,
  createElementIn: (context: Loose) => Handler,
): VNode | VNode[] | undefined {
  const parent = context._original ?? context;
  // Its own nodes get a context of their own, so that their `slot` means nothing to the markup around it.
  const create = createElementIn(
    Object.hasOwn(context, '_original') ? context : Object.create(context, { _original: { value: parent } }),
  );
  function h(...args: unknown[]) {
    const node: Loose = create(...args);
    return options._scopeId && !Array.isArray(node)
      ? Object.assign(node, { fnScopeId: options._scopeId, fnContext: parent })
      : node;
  }
  // Sorting takes the `slot` attribute off the children, so it waits until slots are asked for.
  let sorted: Props | undefined;
  function slots(): Props {
    const $slots = sorted?.$slots ?? slotsOf(children, parent);
    return (sorted ??= { $slots, $scopedSlots: scopedSlotsOf(data.scopedSlots, $slots, parent) });
  }
  const given = Object.assign(Object.create(renderHelpers), {
    data,
    props: propsOf(options, propsData, data),
    children,
    parent,
    listeners: data.on ?? {},
    injections: injectionsOf(options, parent),
    slots: () => slots().$slots,
    _c: h,
    ...(options._compiled && { $options: options, ...slots() }),
  });
  Object.defineProperty(given, 'scopedSlots', { get: () => slots().$scopedSlots, enumerable: true });
  function inItsPlace(node: VNode): VNode {
    const copy = Object.assign(copyOf(node), { fnContext: context });
    if (data.slot) (copy.data ??= {}).slot = data.slot;
    return copy;
  }
  const result = options.render.call(null, h, given);
  if (Array.isArray(result) || isValidElement(result)) return flatten(result, parent)!.map(inItsPlace);
  return result && typeof result === 'object' ? inItsPlace(result) : undefined;
}
