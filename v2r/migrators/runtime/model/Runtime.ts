// What is global to the app: plugins, mixins, shared components, directives, filters and members.
import { config } from '../errors';
import { defineReactive, del, observe, set } from '../reactivity/observe';
import { nextTick } from '../scheduler';
import type { Loose, Props } from '../types';
import { globalAssets } from './assets';
import { type AssetKind, foreign } from './foreign';
import { Model } from './Model';
import { globalMixins, mergeOptions, optionsOf, ownOptions } from './options';

const installed = new Set<unknown>();

const register = (kind: AssetKind) =>
  function (name: string, definition?: Loose): Loose {
    if (!definition) return globalAssets[kind][name] ?? foreign.find?.(kind, name);
    globalAssets[kind][name] = definition;
    foreign.registered?.(kind, name, definition);
    return definition;
  };

/** A class to make models from by hand: `new (extend(Toast))({ propsData }).$mount()`. */
function extend(this: Loose, definition: Loose = {}): Loose {
  const extendOptions = this?.extendOptions ? { mixins: [this.extendOptions, definition] } : ownOptions(definition);
  const Extended = class extends Model {};
  return Object.defineProperties(Object.assign(Extended, { extendOptions, extend }), {
    options: { get: () => optionsOf(Extended) },
  });
}

/** A model with no component of its own: an event bus, or the root of an app. */
export const createModel = (options: Props = {}): Loose => foreign.create?.(options) ?? new Model(options);

function construct(options?: Props) {
  return createModel(options);
}
construct.prototype = Model.prototype;

interface Globals extends Record<string, Loose> {
  new (options?: Props): Loose;
  config: typeof config;
}

export const Runtime: Globals = Object.assign(construct as Loose, {
  /** The level of the API that plugins can count on. */
  version: '2.7.16',
  config,
  options: globalAssets,
  util: {
    mergeOptions,
    extend: Object.assign,
    warn: console.warn,
    defineReactive(target: Loose, key: string, ...value: unknown[]) {
      if (value.length) Object.defineProperty(target, key, { value: value[0], configurable: true, writable: true });
      defineReactive(target, key);
    },
  },
  use(plugin: Loose, ...args: unknown[]) {
    if (installed.has(plugin)) return Runtime;
    installed.add(plugin);
    if (typeof plugin.install === 'function') plugin.install(Runtime, ...args);
    else if (typeof plugin === 'function') plugin(Runtime, ...args);
    return Runtime;
  },
  mixin(mixin: Props) {
    globalMixins.push(mixin);
    return Runtime;
  },
  component: register('components'),
  directive: register('directives'),
  filter: register('filters'),
  extend,
  nextTick,
  observable: observe,
  set,
  delete: del,
});
