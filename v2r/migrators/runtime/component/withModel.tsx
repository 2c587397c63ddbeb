// Components that have a model.
import { type ComponentType, type ReactNode, useImperativeHandle } from 'react';
import { foreign } from '../model/foreign';
import { initialise } from '../model/initialise';
import { Model } from '../model/Model';
import { mergeOptions, ownOptions } from '../model/options';
import type { Loose, Props } from '../types';
import { noteUse } from './firstUse';
import type { Instance } from './Instance';
import { named, Rendered, renderOf, useInstance, type View } from './observer';

const madeFrom = new WeakMap<Instance, Loose>();

export function modelComponent(view: View, definition: Loose, carried: Loose): ComponentType<Loose> {
  // Fast refresh brings a new class. The model stays, unless that class was edited.
  const isOutdated = (instance: Instance) =>
    madeFrom.get(instance) !== definition && String(madeFrom.get(instance)) !== String(definition);

  function WithModel(passed: Props) {
    function start(instance: Instance) {
      const prototype = definition.prototype instanceof Model ? definition.prototype : Model.prototype;
      madeFrom.set(instance, definition);
      instance.definition = WithModel;
      initialise(Object.create(prototype), carried, {}, { instance, props: passed });
      noteUse(instance);
    }
    const { instance, version } = useInstance(view, passed, start, isOutdated);
    useImperativeHandle(passed.ref, () => instance.model, [instance]);
    return <Rendered key={instance.key} instance={instance} view={view} version={version} />;
  }
  return likeOptions(named(WithModel, carried, view.name));
}

/** Code that took a component for an object of options may read them, or spread it into others. */
function likeOptions<T extends object>(component: T): T {
  for (const name of ['props', 'data', 'computed', 'methods', 'components'])
    Object.defineProperty(component, name, { get: () => mergeOptions({}, component)[name], set() {} });
  return Object.assign(component, { extends: component });
}

/** Joins a function and a model class, or an object of options. The function gets the model as `vm`, beside its slots. */
export function withModel<M extends Model>(
  view: (props: { vm: M } & Props) => ReactNode,
  Class: (new () => M) | Props,
): ComponentType<Loose> {
  // Whatever extends this component, or mounts it by hand, takes its markup too.
  const render = function (this: Loose) {
    return view({ ...this._instance.inputs.props, vm: this });
  };
  return modelComponent(view, Class, { name: ownOptions(Class).name, mixins: [Class, { render }] });
}

/** A component whose model has a `render(h)` method, its own or inherited. */
export const withRender = (definition: Loose): ComponentType<Loose> =>
  foreign.toComponent?.(definition) ?? modelComponent(renderOf, definition, definition);
