// One of the app's own components that still runs as Vue.
import type { ComponentType } from 'react';
import { globalMixins, ownOptions } from '../model/options';
import type { Loose, Props } from '../types';
import { bridge } from './components';
import { Vue } from './internals';
import { libraryMixins } from './members';
import { toVue } from './renderers';

const BUILT_OPTIONS = ['render', 'staticRenderFns', 'functional', '_compiled', '_scopeId', 'computed'];

/** A loader's result is the app's too. */
function asVue(component: Loose): Loose {
  const converted = toVue(component);
  if (typeof converted !== 'function' || converted.cid !== undefined) return converted;
  return (resolve: Loose, reject: Loose) => {
    const done = (loaded: Loose) => resolve(toVue(loaded.default ?? loaded));
    converted(done, reject)?.then?.(done, reject);
  };
}

/** Mixins that the compiler has turned into classes go back to being options. */
function asOptions(source: Loose): Props {
  if (source === Vue) return {};
  if (source.cid !== undefined) {
    // The build adds a `.vue` file's template to its constructor afterwards.
    const built = BUILT_OPTIONS.filter((name) => name in source.options).map((name) => [name, source.options[name]]);
    return { mixins: [asOptions(source.super), asOptions(source.extendOptions), Object.fromEntries(built)] };
  }
  const { components, mixins, extends: base, watch, ...own } = ownOptions(source);
  const watchers = typeof watch === 'function' ? [{ created: watch }] : [{ watch }];
  return {
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    mixins: [...[base ?? [], mixins ?? []].flat().map(asOptions), ...watchers],
    components: Object.fromEntries(Object.entries(components ?? {}).map(([name, each]) => [name, asVue(each)])),
  };
}

/**
 * Like `fromVue`, and it gets the app's global mixins and can use the app's React components.
 * `added` holds options that the old build gave it.
 */
export function keptAsVue(definition: Loose, added: Props = {}): ComponentType<Loose> {
  let built: Loose;
  // Built at first use: by then the entry has added its mixins, and imports that form a cycle are complete.
  const mixins = () => [...globalMixins.filter((each) => !libraryMixins.has(each)), added, definition].map(asOptions);
  const options = typeof definition === 'function' ? definition.options : definition;
  return bridge(() => (built ??= Vue.extend({ name: options.name, mixins: mixins() })), options);
}
