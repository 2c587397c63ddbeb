// Components that follow reactive data. Each is two: the outer takes the parent's props, which may
// wake watchers, and the inner renders when its turn in the queue comes.
import { type ComponentType, Fragment, memo, type ReactNode } from 'react';
import { useContext, useInsertionEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { withAttrs } from '../jsx/props';
import { definitions, mergeOptions, ownOptions } from '../model/options';
import { untracked } from '../reactivity/tracking';
import { afterCommit, Commit, duringRender } from '../scheduler';
import type { Loose, Props } from '../types';
import { ScopeContext } from './context';
import { Instance } from './Instance';
import { awaitCommit, noteCommit } from './uncommitted';

export type View = (props: Loose) => ReactNode;

const increment = (count: number) => count + 1;

function output(instance: Instance, view: View): ReactNode {
  const { model, inputs } = instance;
  if (!model)
    return withAttrs(
      inputs.fallThrough,
      instance.render(() => view(inputs.props)),
    );
  // StrictMode repeats each render, and a render function may change the nodes of its slots.
  const isRepeat = view === renderOf && !model._draw && !instance.isDue && instance.renderedWith === inputs.props;
  const content = isRepeat ? instance.output : instance.render(() => view({ ...inputs.props, vm: model }));
  instance.renderedWith = inputs.props;
  return withAttrs(inputs.fallThrough, content);
}

/** StrictMode, Suspense and Activity end the other effects of an element that stays. They leave this kind alone. */
export function useLifetime(instance: Instance): void {
  useInsertionEffect(() => {
    noteCommit(instance);
    return instance.commit();
  }, [instance]);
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
  instance.rerender = useReducer(increment, 0)[1];
  useLifetime(instance);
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

/** The instance of this element. `start` gives a new one its props, and `isOutdated` asks for another. */
export function useInstance(
  view: View,
  passed: Props,
  start: (instance: Instance) => void,
  isOutdated?: (instance: Instance) => boolean,
): Slot {
  const scope = useContext(ScopeContext);
  const renew = useReducer(increment, 0)[1];
  // In a ref, as StrictMode would call the initialiser of a state twice.
  const slot = useRef<Slot>(null);
  if (slot.current === null || slot.current.instance.isAbandoned || isOutdated?.(slot.current.instance)) {
    const instance = new Instance(scope);
    slot.current = { instance, passed, version: 0 };
    duringRender(() => {
      awaitCommit({ instance, view, passed, renew });
      start(instance);
    });
  }
  receive(slot.current, passed);
  return slot.current;
}

export function named<T extends object>(component: T, definition: Loose, fallback: string): T {
  definitions.set(component, definition);
  Object.defineProperty(component, 'name', { value: ownOptions(definition).name ?? fallback });
  return component;
}

/**
 * Renders `view` again when reactive data that it read changes.
 * `options` can hold its `name`, the `props` that `useProps` gives, and the `model` prop and event that `bind` uses.
 * With `inheritAttrs`, true or false, `usePassed` works, and the root element gets what it would in Vue.
 */
export function observer<P = Loose>(view: (props: P) => ReactNode, options: Props = {}): ComponentType<P & Props> {
  function Observer(passed: Props) {
    const { instance, version } = useInstance(view, passed, ({ inputs }) => {
      inputs.options = options.props ? mergeOptions({}, options) : options;
      inputs.receive(passed);
    });
    return <Rendered key={instance.key} instance={instance} view={view} version={version} />;
  }
  return named(Observer, options, view.name);
}

export const renderOf = ({ vm }: Props): ReactNode =>
  vm._draw ? vm._draw() : (vm.$options.render?.call(vm, vm.$createElement) ?? null);
