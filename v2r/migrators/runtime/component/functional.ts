import { type ComponentType, type ReactNode, createElement, Fragment, useContext } from 'react';
import { filtersOf } from '../model/assets';
import { findProvided } from '../model/state';
import { definitions, optionsOf } from '../model/options';
import type { Loose, Props } from '../types';
import { ScopeContext } from './context';
import { Inputs } from './inputs';
import { observer } from './observer';
import { withAttrs } from '../jsx/props';
import { createElementIn } from './createElement';
import { toData, toVNodes } from './vnodes';
import { isScopeId } from '../names';

/** A component with no state, whose `render(h, context)` decides what becomes of all that it is passed. */
export function functional(definition: Props): ComponentType<Loose> {
  /** What it renders, each with the slot of the component around it that it asks for. */
  function roots({ writtenIn, ...passed }: Props, nearest: Loose): { node: ReactNode; slot?: string }[] {
    const options = optionsOf(definition);
    const parent = writtenIn ?? nearest;
    const inputs = Object.assign(new Inputs(), { options, model: { $props: {}, $parent: true } });
    inputs.receive(passed);
    const { nodes, functions } = inputs.slots();
    const data: Props = { ...toData(inputs.props), on: inputs.listeners(), ref: passed.ref };
    const injections = Object.entries<Props>(options.inject ?? {}).map(([name, { from }]) => [
      name,
      findProvided(parent, from)?.value,
    ]);
    const context = {
      ...inputs.props,
      props: options.props ? inputs.model.$props : inputs.props,
      $options: options,
      data,
      parent,
      $filters: filtersOf(options.filters),
      children: nodes.default,
      listeners: data.on,
      slots: () => nodes,
      scopedSlots: functions,
      injections: Object.fromEntries(injections),
    };
    const owner = Object.create(parent ?? null, { $options: { value: options }, _definition: { value: Component } });
    const scopeIds = Object.fromEntries(Object.entries(passed).filter(([name]) => isScopeId(name)));
    const rendered = toVNodes(options.render.call(null, createElementIn(owner), context));
    return rendered.map((root) => ({ node: withAttrs(scopeIds, root), slot: root.data?.slot }));
  }
  const View = observer(function Functional({ passed }: Props): ReactNode {
    const { instance } = useContext(ScopeContext);
    const nodes = roots(passed, instance?.model ?? instance?.parentModel()).map(({ node }) => node);
    return createElement(Fragment, null, ...nodes);
  });
  const Component = (passed: Props) => createElement(View, { passed });
  definitions.set(Component, { ...definition, functional: true });
  return Object.defineProperties(Component, { name: { value: definition.name }, roots: { value: roots } });
}
