// Components that follow reactive data. Each is two: the outer takes the parent's props, which may
// wake watchers, and the inner renders when its turn in the queue comes.
import {
  type ComponentType,
  Fragment,
  memo,
  type ReactNode,
  useContext,
  useImperativeHandle,
  useLayoutEffect,
  useReducer,
  useRef,
} from 'react';
import { foreign } from '../model/foreign';
import { initialise } from '../model/initialise';
import { Model } from '../model/Model';
import { definitions, mergeOptions, ownOptions } from '../model/options';
import { untracked } from '../reactivity/tracking';
import { afterCommit, Commit } from '../scheduler';
import type { Loose, Props } from '../types';
import { ScopeContext } from './context';
import { noteUse } from './firstUse';
import { Instance } from './Instance';
import { withAttrs } from './props';

type View = (props: Loose) => ReactNode;

function output(instance: Instance, view: View): ReactNode {
  const { model, inputs } = instance;
  if (!model) return instance.render(() => view(inputs.props));
  return withAttrs(
    inputs.fallThrough,
    instance.render(() => view({ ...inputs.props, vm: model })),
  );
}

/** `version` changes when the outer component wants a render within the same commit. */
export const Rendered = memo(function Rendered({
  instance,
  view,
}: {
  instance: Instance;
  view: View;
  version?: unknown;
}) {
  instance.rerender = useReducer((count: number) => count + 1, 0)[1];
  useLayoutEffect(() => instance.attach(), [instance]);
  // An effect that runs makes the commit visit this component, so only a root with a marker has one.
  const follows = instance.root.marker && {};
  useLayoutEffect(() => follows && afterCommit(Commit.BIND, () => instance.root.follow()), [instance, follows]);
  const keep = useRef((fragment: Loose) => void (fragment && (instance.root.fragment = fragment))).current;
  const content = output(instance, view);
  return (
    <ScopeContext value={instance.inner}>
      {instance.model ? <Fragment ref={keep}>{content}</Fragment> : content}
    </ScopeContext>
  );
});

interface Slot {
  instance: Instance;
  passed: Props;
  version: number;
}

function receive(slot: Slot, passed: Props): void {
  const { instance } = slot;
  if (passed === slot.passed) return;
  slot.passed = passed;
  const { fallThrough } = instance.inputs;
  if (untracked(() => instance.inputs.receive(passed))) instance.update();
  // A component with watchers or update hooks waits for its turn. Any other renders with its parent.
  const isWaiting = instance.isDue && instance.job.waitsForCommit;
  if (!isWaiting && (instance.isDue || fallThrough !== instance.inputs.fallThrough)) slot.version++;
}

function named<T extends object>(component: T, definition: Loose, fallback: string): T {
  definitions.set(component, definition);
  Object.defineProperty(component, 'name', { value: ownOptions(definition).name ?? fallback });
  return component;
}

/**
 * Renders `view` again when reactive data that it read changes.
 * `options` can hold its `name`, and the `model` prop and event that `bind` uses.
 */
export function observer<P = Loose>(view: (props: P) => ReactNode, options: Props = {}): ComponentType<P & Props> {
  function Observer(passed: Props) {
    const scope = useContext(ScopeContext);
    const slot = useRef<Slot>(null);
    if (slot.current === null) {
      slot.current = { instance: new Instance(scope), passed, version: 0 };
      slot.current.instance.inputs.options = options;
      slot.current.instance.inputs.receive(passed);
    }
    receive(slot.current, passed);
    return <Rendered instance={slot.current.instance} view={view} version={slot.current.version} />;
  }
  return named(Observer, options, view.name);
}

function modelComponent(view: View, definition: Loose, carried: Loose): ComponentType<Loose> {
  function WithModel(passed: Props) {
    const scope = useContext(ScopeContext);
    const slot = useRef<Slot & { definition: Loose }>(null);
    // Fast refresh brings a new class. The model stays, unless that class was edited.
    if (
      slot.current === null ||
      (slot.current.definition !== definition && String(slot.current.definition) !== String(definition))
    ) {
      const instance = Object.assign(new Instance(scope), { definition: WithModel });
      const prototype = definition.prototype instanceof Model ? definition.prototype : Model.prototype;
      slot.current = { instance, passed, version: 0, definition };
      initialise(Object.create(prototype), carried, {}, { instance, props: passed });
      noteUse(instance);
    }
    receive(slot.current, passed);
    const { instance, version } = slot.current;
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

/** Joins a function and a model class. The function gets the model as `vm`, beside its slots. */
export function withModel<M extends Model>(
  view: (props: { vm: M } & Props) => ReactNode,
  Class: new () => M,
): ComponentType<Loose> {
  // Whatever extends this component, or mounts it by hand, takes its markup too.
  const render = function (this: Loose) {
    return view({ ...this._instance.inputs.props, vm: this });
  };
  return modelComponent(view, Class, { name: ownOptions(Class).name, mixins: [Class, { render }] });
}

export const renderOf = ({ vm }: Props): ReactNode => vm.$options.render?.call(vm, vm.$createElement) ?? null;

/** A component whose model has a `render(h)` method, its own or inherited. */
export const withRender = (definition: Loose): ComponentType<Loose> =>
  foreign.toComponent?.(definition) ?? modelComponent(renderOf, definition, definition);
