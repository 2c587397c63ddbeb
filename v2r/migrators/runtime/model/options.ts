// A component's class, its mixins and the global mixins, merged into one description.
import { config } from '../errors';
import { camelize } from '../names';
import { isPlainObject, set } from '../reactivity/observe';
import type { Loose, Props } from '../types';
import { HOOKS, optionsOfClass } from './classes';
import { isPlainComponent } from './plainComponents';

export type Options = Props;

/** What `observer` and `withModel` made each component from. */
export const definitions = new WeakMap<object, Loose>();
export const globalMixins: Options[] = [];

/** Tells a component from a function that loads one. */
export const isComponent = (value: Loose): boolean =>
  Boolean(value && (definitions.has(value) || value.$$typeof || value.prototype?._isModel)) ||
  (typeof value === 'function' && isPlainComponent(value));

/** The options that a component, a model class or a mixin declares itself. */
export function ownOptions(source: Loose): Options {
  if (definitions.has(source)) return ownOptions(definitions.get(source));
  if (source.prototype?._isModel) return optionsOfClass(source);
  // A plain component has only a name. `memo` and its kin are objects.
  if (typeof source === 'function' || source.$$typeof)
    return source.options ?? { name: source.displayName ?? source.type?.displayName };
  return source;
}

const cache = new WeakMap<object, { mixins: number; options: Options }>();

export function optionsOf(source: Loose): Options {
  if (cache.get(source)?.mixins !== globalMixins.length) {
    cache.set(source, { mixins: globalMixins.length, options: [...globalMixins, source].reduce(mergeOptions, {}) });
  }
  return cache.get(source)!.options;
}

export function mergeOptions(base: Options, source: Loose): Options {
  const own = ownOptions(source);
  const inherited = [own.extends ?? [], own.mixins ?? []].flat().reduce(mergeOptions, base);
  const merged = { ...inherited };
  for (const [key, value] of Object.entries(own)) {
    if (value === undefined || key === 'extends' || key === 'mixins') continue;
    const strategy = STRATEGIES[key] ?? (HOOKS.includes(key) ? concatHooks : config.optionMergeStrategies[key]);
    merged[key] = strategy ? strategy(inherited[key], value) : value;
  }
  return merged;
}

const concatHooks = (base: Loose[] = [], own: Loose) => [...new Set([...base, own].flat())];
const extend = (base: Props, own: Props) => ({ ...base, ...own });

function byName(list: Loose, rename: (name: string) => string, describe: (value: Loose, name: string) => Props): Props {
  const entries = Array.isArray(list) ? list.map((name) => [name, undefined]) : Object.entries(list);
  const symbols = Object.getOwnPropertySymbols(list).map((key) => [key, list[key]]);
  return Object.fromEntries([...entries, ...symbols].map(([name, value]) => [rename(name), describe(value, name)]));
}

/** Fills in what `data` lacks, at every depth. */
function mergeData(data: Loose, fallback: Loose): Loose {
  for (const key of Reflect.ownKeys(fallback ?? {})) {
    if (!Object.prototype.propertyIsEnumerable.call(fallback, key)) continue;
    if (!Object.hasOwn(data, key)) set(data, key, fallback[key]);
    else if (data[key] !== fallback[key] && isPlainObject(data[key]) && isPlainObject(fallback[key]))
      mergeData(data[key], fallback[key]);
  }
  return data;
}

export const evaluate = (source: Loose, model: Loose): Loose =>
  typeof source === 'function' ? source.call(model, model) : source;

const STRATEGIES: Props = {
  data(base: Loose, own: Loose) {
    if (!base) return own;
    return function (this: Loose) {
      return mergeData(evaluate(own, this) ?? {}, evaluate(base, this));
    };
  },
  provide: (base: Loose, own: Loose) =>
    function (this: Loose) {
      return { ...evaluate(base, this), ...evaluate(own, this) };
    },
  props: (base: Props, own: Loose) =>
    extend(
      base,
      byName(own, camelize, (value) => (isPlainObject(value) ? value : { type: value })),
    ),
  inject: (base: Props, own: Loose) =>
    extend(
      base,
      byName(
        own,
        (name) => name,
        (value, from) => (isPlainObject(value) ? { from, ...value } : { from: value ?? from }),
      ),
    ),
  // Kept as a list, so that a mixin's watchers and a class's run in the order of their declaration.
  watch: (base: Props[] = [], own: Props) => [...base, own].flat(),
  methods: extend,
  computed: extend,
  components: extend,
  directives: extend,
  filters: extend,
};

Object.assign(config.optionMergeStrategies, STRATEGIES, Object.fromEntries(HOOKS.map((hook) => [hook, concatHooks])));
