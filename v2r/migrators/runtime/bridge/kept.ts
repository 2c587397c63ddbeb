// One of the app's own components that still runs as Vue.
import type { ComponentType } from 'react';
import { getCurrentInstance } from 'vue';
import { foreign } from '../model/foreign';
import { globalMixins, isComponent, mergeOptions, ownOptions } from '../model/options';
import { Runtime } from '../model/Runtime';
import { asCurrent } from '../model/state';
import type { Loose, Props } from '../types';
import { bridge, fromVue, isVueComponent } from './components';
import { Vue } from './internals';
import { libraryMixins } from './members';
import { bridged } from './registry';
import { toVue } from './renderers';

const BUILT_OPTIONS = ['render', 'staticRenderFns', 'functional', '_compiled', '_scopeId', 'computed'];

/** What each bridging component was made from, for the components that extend it. */
const keptParts = new WeakMap<object, Loose[]>();

/** A loader's result is the app's too. */
function asVue(component: Loose): Loose {
  const converted = toVue(component);
  if (typeof converted !== 'function' || converted.cid !== undefined) return converted;
  return (resolve: Loose, reject: Loose) => {
    const done = (loaded: Loose) => resolve(toVue(loaded.default ?? loaded));
    converted(done, reject)?.then?.(done, reject);
  };
}

/** The app's composables then find this instance, as they would a model. */
const withComposables = (setup: Loose) => (props: Props, context: Props) =>
  asCurrent((getCurrentInstance() as Loose).proxy, () => setup(props, context));

/** Mixins that the compiler has turned into classes go back to being options. */
function asOptions(source: Loose): Props {
  if (source === Vue) return {};
  if (keptParts.has(source)) return { mixins: keptParts.get(source)!.map(asOptions) };
  if (bridged.has(source)) return asOptions(bridged.get(source)!.build());
  if (source.cid !== undefined) {
    // The build adds a `.vue` file's template to its constructor afterwards.
    const built = BUILT_OPTIONS.filter((name) => name in source.options).map((name) => [name, source.options[name]]);
    return { mixins: [asOptions(source.super), asOptions(source.extendOptions), Object.fromEntries(built)] };
  }
  const { components, mixins, extends: base, watch, setup, ...own } = ownOptions(source);
  const watchers = [watch].flat().map((each) => (typeof each === 'function' ? { created: each } : { watch: each }));
  return {
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    ...(setup && { setup: withComposables(setup) }),
    mixins: [...[base ?? [], mixins ?? []].flat().map(asOptions), ...watchers],
    components: Object.fromEntries(Object.entries(components ?? {}).map(([name, each]) => [name, asVue(each)])),
  };
}

function build(definition: Loose, added: Props = {}): Loose {
  const mixins = [...globalMixins.filter((each) => !libraryMixins.has(each)), added, definition].map(asOptions);
  return Vue.extend({ name: ownOptions(definition).name, mixins });
}

/**
 * Like `fromVue`, and it gets the app's global mixins and can use the app's React components.
 * `added` holds options that the old build gave it.
 */
export function keptAsVue(definition: Loose, added: Props = {}): ComponentType<Loose> {
  let built: Loose;
  // Built at first use: by then the entry has added its mixins, and imports that form a cycle are complete.
  const component = bridge(() => (built ??= build(definition, added)), ownOptions(definition));
  keptParts.set(component, [added, definition]);
  return component;
}

/** The base of a class that stays Vue, which may be a model by now. */
export const vueClass = (base: Loose): Loose => (base.cid === undefined ? Vue.extend(asOptions(base)) : base);

const libraryBases = new WeakSet<object>();
const onlyForVue = new WeakSet<object>();

/** Marks what a component takes from a library. If its markup comes from there, Vue runs the component. */
export const libraryBase = <T extends object>(base: T): T => (libraryBases.add(base), base);

/** Marks options that use Vue's inner parts, so that Vue runs each component that has them. */
export const vueOnly = <T extends object>(options: T): T => (onlyForVue.add(options), options);

const isLibrarys = (part: Loose) => libraryBases.has(part) || isVueComponent(part);

/** All that a definition is merged from, in order. */
function partsOf(definition: Loose): Loose[] {
  const { extends: base, mixins } = isLibrarys(definition) ? ({} as Props) : ownOptions(definition);
  return [...[base ?? [], mixins ?? []].flat().flatMap(partsOf), definition];
}

function needsVue(definition: Loose): boolean {
  if (isComponent(definition) ? !definition.prototype?._isModel : typeof definition === 'function') return false;
  const parts = partsOf(definition);
  const render = (part: Loose) => (isLibrarys(part) ? mergeOptions({}, part) : ownOptions(part)).render;
  const drawing = parts.findLast(render);
  if (parts.some((part) => onlyForVue.has(part) || onlyForVue.has(ownOptions(part)))) return true;
  return drawing ? isLibrarys(drawing) : parts.some((part) => ownOptions(part).template);
}

/** Options that only Vue can run go to Vue, whichever way the app uses them. */
export function recogniseOptions(): void {
  const { extend } = Runtime;
  foreign.toComponent = (definition) =>
    isVueComponent(definition) ? fromVue(definition) : needsVue(definition) ? keptAsVue(definition) : undefined;
  foreign.create = (options) => (isVueComponent(options) || needsVue(options) ? new (build(options))() : undefined);
  Runtime.extend = (definition: Loose = {}) =>
    isVueComponent(definition) ? Vue.extend(definition) : needsVue(definition) ? build(definition) : extend(definition);
  Runtime.compile = Vue.compile;
}
