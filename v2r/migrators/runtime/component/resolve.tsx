// Components that are chosen at run time: by name, by definition or by a function that loads one.
import { cloneElement, createElement, Fragment } from 'react';
import { markupName, toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { findAsset } from '../model/assets';
import { foreign } from '../model/foreign';
import { definitions, isComponent, optionsOf } from '../model/options';
import { eventName, isListener, isScopeId } from '../names';
import { observe } from '../reactivity/observe';
import { untracked } from '../reactivity/tracking';
import type { Loose, Props } from '../types';
import { callLoader, loadedComponent } from './loaders';
import { observer } from './observer';
import { inPlaceOf } from '../jsx/occupants';
import { isAttribute, mergeProps } from '../jsx/props';
import { type Component, made, makers } from './registry';
import { isBare, takingAnySpelling } from './spelling';

/** A React component for a component, an object of options, a model class or a loader. */
export function toComponent(definition: Loose): Component {
  if (!made.has(definition)) made.set(definition, foreign.toComponent?.(definition) ?? make(definition));
  return made.get(definition)!;
}

function make(definition: Loose): Component {
  if (isComponent(definition) && !definition.prototype?._isModel)
    return isBare(definition) ? takingAnySpelling(definition) : definition;
  if (typeof definition === 'function' && !isComponent(definition)) return lazyComponent(definition);
  return makers.fromOptions(definition);
}

/** Shows nothing until `load` has given a component. It may also name `loading` and `error` components. */
export function lazyComponent(load: Loose): Component {
  const state = observe<Props>({ loaded: null, waiting: null, failed: null }, { deep: false });
  let started = false;
  function start() {
    started = true;
    let plan: Props = {};
    const resolve = (loaded: Loose) => (state.loaded ??= loadedComponent(loaded));
    const reject = () => (state.failed = state.loaded ? null : plan.error);
    const result = callLoader(load, resolve, reject);
    if (result?.then) return result.then(resolve, reject);
    plan = result ?? {};
    plan.component?.then(resolve, reject);
    const wait = () => (state.waiting = plan.loading);
    if (plan.delay === 0) wait();
    else if (plan.loading) setTimeout(wait, plan.delay || 200);
    if (plan.timeout != null) setTimeout(reject, plan.timeout);
  }
  function expand(passed: Props) {
    if (!started) untracked(start);
    const shown = state.failed || state.loaded || state.waiting;
    return shown ? render(toComponent(loadedComponent(shown)), passed) : null;
  }
  const Loaded = observer(({ passed }: Props) => expand(passed));
  const Lazy = (passed: Props) => <Loaded passed={passed} />;
  return Object.assign(Lazy, { displayName: 'Lazy', resolve: () => state.loaded ?? undefined, expand });
}

const isTag = (name: string) =>
  /^[a-z][a-z\d]*$/.test(name) && !(document.createElement(name) instanceof HTMLUnknownElement);

/** A component, or the name of an element. */
export function resolveComponent(is: Loose, local?: Props, model?: Loose): Loose {
  if (typeof is !== 'string') return is && toComponent(is);
  if (!is || isTag(is)) return is;
  const own = model?.$options.name && { [model.$options.name]: model._definition ?? model._instance.definition };
  const found = findAsset('components', is, { ...own, ...local });
  return found ? toComponent(found) : is;
}

/** Props that were written for a component, given to an element. */
function asElement(tag: string, { nativeOn: _, listeners, children, ...props }: Props) {
  const entries = Object.entries(props);
  const attrs = entries
    .filter(([name, value]) => isAttribute(name, value) || isScopeId(name))
    .map(([name, value]) => [markupName(name), value]);
  const on = entries
    .filter(([name, value]) => isListener(name, value))
    .map(([name, value]) => [eventName(name), value]);
  const { className, style, ref, inheritedAttrs } = props;
  const all = mergeProps(
    toAttributes([Object.fromEntries(attrs), inheritedAttrs], tag),
    toListeners({ ...Object.fromEntries(on), ...listeners }),
    { className, style, ref },
  );
  return createElement(tag, all, typeof children === 'function' ? children({}) : children);
}

/** Children that name their slot, as they may below a library's component. */
function withNamedSlots(props: Props): Props {
  const children: Loose[] = [props.children].flat();
  const slotOf = (child: Loose) => (typeof child?.type === 'string' ? child.props.slot : undefined);
  if (!children.some(slotOf)) return props;
  const group = (name?: string) =>
    children.map((child) => (slotOf(child) !== name ? null : name ? cloneElement(child, { slot: undefined }) : child));
  const named = children
    .filter(slotOf)
    .map((child) => [slotOf(child), createElement(Fragment, null, ...group(slotOf(child)))]);
  return {
    ...props,
    children: createElement(Fragment, null, ...group()),
    slots: { ...props.slots, ...Object.fromEntries(named) },
  };
}

/** `bareAttrs` names the attributes that were written without a value. Whatever declares its props casts `''` itself. */
function withBare(type: Loose, { bareAttrs, ...props }: Props): Props {
  if (type.expand) return { ...props, bareAttrs };
  const casts = typeof type === 'string' || type.isBridged || type.extends === type || optionsOf(type).functional;
  return casts ? { ...props, ...Object.fromEntries(bareAttrs.split(' ').map((name: string) => [name, ''])) } : props;
}

function render(type: Loose, given: Props, written = given) {
  if (!type) return null;
  const props = given.bareAttrs ? withBare(type, given) : given;
  if (typeof type === 'string') return asElement(type, props);
  return inPlaceOf({ props: written }, createElement(type, type.isBridged ? props : withNamedSlots(props)));
}

/** `<Dynamic is={…} />` renders a component, a registered name or a tag. `among` holds local names. */
export function Dynamic(written: Props) {
  const { is, among, inheritedOn, ...props } = written;
  const type = resolveComponent(is, among);
  const inherited = inheritedOn && { [typeof type === 'string' ? 'listeners' : 'nativeOn']: inheritedOn };
  return render(type, mergeProps(props, inherited), written);
}
Dynamic.expand = Dynamic;
Dynamic.mayBeElement = true;

/** A component that is registered globally. It is looked up when it renders. */
export function registered(name: string): Component {
  const resolve = () => resolveComponent(name);
  const Registered = (props: Props) => render(resolve(), props);
  definitions.set(Registered, {});
  return Object.assign(Registered, { displayName: name, resolve, expand: Registered });
}
