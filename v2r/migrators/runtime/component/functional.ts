import { type ComponentType, type ReactNode, createElement, Fragment, useContext } from 'react';
import { filtersOf } from '../model/assets';
import { findProvided } from '../model/state';
import { definitions, optionsOf } from '../model/options';
import type { Loose, Props } from '../types';
import { ScopeContext } from './context';
import { Inputs } from './inputs';
import { observer } from './observer';
import { withAttrs } from './props';
import { createElementIn, toData, toVNodes } from './vnodes';
import { isScopeId } from '../names';

/** A component with no state, whose `render(h, context)` decides what becomes of all that it is passed. */
export function functional(definition: Props): ComponentType<Loose> {
  const View = observer(function Functional({ passed: { writtenIn, ...passed } }: Props): ReactNode {
    const options = optionsOf(definition);
    const { instance } = useContext(ScopeContext);
    const parent = writtenIn ?? instance?.model ?? instance?.parentModel();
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
    const owner = Object.create(parent ?? null, { $options: { value: options } });
    const scopeIds = Object.fromEntries(Object.entries(passed).filter(([name]) => isScopeId(name)));
    const roots = toVNodes(options.render.call(null, createElementIn(owner), context));
    return createElement(Fragment, null, ...roots.map((root) => withAttrs(scopeIds, root)));
  });
  const Component = (passed: Props) => createElement(View, { passed });
  definitions.set(Component, { ...definition, functional: true });
  return Object.defineProperty(Component, 'name', { value: definition.name });
}
