// Vue components as React components, and the names that each side has registered.
import { type ComponentType, createElement, useState } from 'react';
import { lazyComponent, toComponent } from '../component/resolve';
import { globalAssets } from '../model/assets';
import { type AssetKind, foreign } from '../model/foreign';
import { definitions, isComponent } from '../model/options';
import { camelize, capitalize } from '../names';
import { Commit, queueJob } from '../scheduler';
import type { Loose, Props } from '../types';
import { Vue } from './internals';
import { bridged } from './registry';
import { toVue } from './renderers';
import { routerLink } from '../router/linkOptions';
import { routerView } from './routerView';
import { toVNodes } from './vnodes';
import { VueRoot } from './VueRoot';

const made = new WeakMap<object, ComponentType<Loose>>();

/** `build` gives the constructor. The router reads its guards from `options`. */
export function bridge(build: () => Loose, options: Props, tag?: string): ComponentType<Loose> {
  function Bridged(props: Props) {
    // A functional component may have several roots, and each needs a Vue tree of its own.
    const [count, setCount] = useState(1);
    // React does not tell a component its key, so whoever knows that Vue needs it passes it as `vnodeKey` too.
    const viewOf = (index: number) => (owner: Loose) => {
      const vnodes = toVNodes(createElement(Bridged, { ...props, key: props.vnodeKey }), owner);
      const wanted = Math.max(vnodes.length, 1);
      if (wanted !== count) queueJob({ id: Commit.PORTALS, rendersReact: true, run: () => setCount(wanted) });
      return vnodes[index];
    };
    return Array.from({ length: count }, (_, index) => <VueRoot key={index} view={viewOf(index)} />);
  }
  const name = options.name ?? tag;
  bridged.set(Bridged, { build, tag: tag ?? name });
  const { beforeRouteEnter, beforeRouteUpdate, beforeRouteLeave } = options;
  definitions.set(Bridged, { name, beforeRouteEnter, beforeRouteUpdate, beforeRouteLeave });
  // An app may register its components under their own names.
  Object.defineProperty(Bridged, 'name', { value: options.name ?? '' });
  return Object.assign(Bridged, { displayName: name ?? 'Bridged', isBridged: true });
}

/** A React component for a Vue component: its options, its constructor, or a function that loads one. */
export function fromVue(definition: Loose, tag?: string): ComponentType<Loose> {
  if (!definition) throw new Error('fromVue() was given no component.');
  if (!isVueComponent(definition) && isComponent(definition)) return toComponent(definition);
  if (!made.has(definition)) made.set(definition, create(definition, tag));
  return made.get(definition)!;
}

function create(definition: Loose, tag?: string): ComponentType<Loose> {
  if (typeof definition === 'object') return bridge(() => Vue.extend(definition), definition, tag);
  return definition.cid === undefined ? loading(definition) : bridge(() => definition, definition.options, tag);
}

function loading(load: Loose): ComponentType<Loose> {
  return lazyComponent((resolve: Loose, reject: Loose) => {
    const done = (loaded: Loose) => resolve(fromVue(loaded.default ?? loaded));
    load(done, reject)?.then?.(done, reject);
  });
}

/** What Vue's own tools, or a library's installer, leave on a component's options. */
const VUE_MARKS = ['staticRenderFns', '_compiled', '_scopeId', '_Ctor', '__file', 'install'];

export const isVueComponent = (value: Loose): boolean =>
  typeof value === 'function'
    ? value.cid !== undefined
    : VUE_MARKS.some((mark) => mark in value) && ['render', 'extends', 'mixins'].some((part) => part in value);

function find(kind: AssetKind, name: string): Loose {
  const table = Vue.options[kind];
  const spelling = [name, camelize(name), capitalize(camelize(name))].find((each) => each in table);
  if (!spelling) return undefined;
  return kind === 'components'
    ? (table[spelling].options?.reactType ?? fromVue(table[spelling], name))
    : table[spelling];
}

/** Building a component that extends another copies the table that it is in. That copy gets a loader. */
function lookUpLate(definition: Loose): () => Loose {
  let isBuilding = false;
  return function get() {
    if (isBuilding) return (resolve: Loose) => resolve(get());
    isBuilding = true;
    try {
      return toVue(toComponent(definition));
    } finally {
      isBuilding = false;
    }
  };
}

function register(kind: AssetKind, name: string, definition: Loose): void {
  if (kind === 'filters') Vue.filter(name, definition);
  else if (kind === 'directives') Vue.directive(name, definition);
  else if (name !== 'RouterLink' && name !== 'RouterView') {
    // Looked up late, since a library may ask for few of them. Vue copies this table's enumerable entries.
    const get = lookUpLate(definition);
    const set = (value: unknown) => Object.defineProperty(Vue.options.components, name, { value, writable: true });
    Object.defineProperty(Vue.options.components, name, { get, set, enumerable: true, configurable: true });
  }
}

export function shareComponents(): void {
  Vue.component('RouterLink', routerLink);
  Vue.component('RouterView', routerView);
  for (const kind of ['components', 'directives', 'filters'] as const) {
    for (const [name, definition] of Object.entries(globalAssets[kind])) register(kind, name, definition);
  }
  foreign.find = find;
  foreign.registered = register;
}
