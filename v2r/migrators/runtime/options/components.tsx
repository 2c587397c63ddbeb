// A library's components as React components.
import { type ComponentType, createElement, useContext, useState } from 'react';
import { ScopeContext } from '../component/context';
import { observer } from '../component/observer';
import { Dynamic, lazyComponent, resolveComponent, toComponent } from '../component/resolve';
import { findAsset } from '../model/assets';
import { definitions, isComponent, ownOptions } from '../model/options';
import { hyphenate } from '../names';
import type { Loose, Props } from '../types';
import { Base } from './Base';
import { contextFor, toNodes } from './fromReact';
import { borders, constructors } from './registry';
import { Sequence } from './toReact';

let outermost: Loose;

/** It follows reactive data because functional components run as their nodes are made. */
const Border = observer(function Border({ element }: Props) {
  const { instance } = useContext(ScopeContext);
  const owner = instance?.model ?? instance?.parentModel() ?? (outermost ??= new Base());
  const [sequence] = useState(() => new Sequence());
  // Plain components share the model above them, but not its scoped styles.
  return sequence.render(toNodes(element, owner), contextFor(owner, element.props));
});

function create(definition: Loose): ComponentType<Loose> {
  const Component = (props: Props) => <Border element={createElement(Component, props)} />;
  borders.set(Component, { definition });
  definitions.set(Component, definition);
  return Object.assign(Component, { displayName: ownOptions(definition).name ?? 'Library', isBridged: true });
}

function loading(load: Loose): ComponentType<Loose> {
  return lazyComponent((resolve: Loose, reject: Loose) => {
    const done = (loaded: Loose) => resolve(fromLibrary(loaded.default ?? loaded));
    load(done, reject)?.then?.(done, reject);
  });
}

const made = new WeakMap<object, ComponentType<Loose>>();

/** A React component for options that a library's code has a part in. */
export function borderOf(definition: Loose): ComponentType<Loose> {
  if (!made.has(definition)) made.set(definition, create(definition));
  return made.get(definition)!;
}

/** A React component for a translated library's: its options, its constructor, or a function that loads one. */
export function fromLibrary(definition: Loose): ComponentType<Loose> {
  if (!definition) throw new Error('fromLibrary() was given no component.');
  if (isComponent(definition) && !constructors.has(definition)) return toComponent(definition);
  if (typeof definition === 'object' || constructors.has(definition)) return borderOf(definition);
  return made.get(definition) ?? made.set(definition, loading(definition)).get(definition)!;
}

/** A component that a library registers under this name, or under its kebab case. It is looked up when it renders. */
export function libraryComponent(name: string): ComponentType<Loose> {
  const spelling = () => (findAsset('components', name) ? name : hyphenate(name));
  const Registered = (props: Props) => Dynamic({ ...props, is: spelling() });
  definitions.set(Registered, {});
  return Object.assign(Registered, {
    displayName: name,
    // A library that looks at its children's tags expects `el-header` for `ElHeader`, and `Sider` for `Sider`.
    writtenAs: () => (/.[A-Z]/.test(name) ? hyphenate(name) : spelling()),
    resolve: () => resolveComponent(spelling()),
    expand: Registered,
  });
}
