// What a library makes its components from, and installs itself on. Its members, mixins, registered
// names and settings are the app's own, those of `Runtime`.
import { initialise } from '../model/initialise';
import { Model } from '../model/Model';
import type { AssetKind } from '../model/foreign';
import { definitions, isComponent, mergeOptions } from '../model/options';
import { Runtime } from '../model/Runtime';
import type { Loose, Props } from '../types';
import { LibraryModel } from './LibraryModel';
import { constructors } from './registry';

/** No class, since compiled code calls it without `new`, and decorators replace `_init`. */
function createConstructor(prototype: object): Loose {
  function Component(this: Loose, options?: Props) {
    if (Object.getPrototypeOf(this) === Model.prototype) Object.setPrototypeOf(this, LibraryModel.prototype);
    (this._init ?? init).call(this, options);
  }
  Component.prototype = prototype;
  return Component;
}

function init(this: Loose, options: Props = {}): void {
  initialise(this, constructors.has(this.constructor) ? this.constructor : Base, options);
}

function setOptions(Component: Loose, options: Props): Loose {
  definitions.set(Component, (Component.options = options));
  return Component;
}

const registerOn = (kind: AssetKind) =>
  function (this: Loose, name: string, definition?: Loose): Loose {
    if (!definition) return this.options[kind][name];
    return (this.options[kind][name] = definition);
  };

/** Far above those of the app's components. */
let lastCid = 1_000_000;
const made = new WeakMap<object, WeakMap<object, Loose>>();

function extend(this: Loose, definition: Loose = {}): Loose {
  // It is also called on its own, as `const { extend } = Base` leaves it.
  const Super = constructors.has(this) ? this : Base;
  const known = made.get(Super) ?? made.set(Super, new WeakMap()).get(Super)!;
  if (known.has(definition)) return known.get(definition);
  const Component = createConstructor(Object.create((Super === Base ? LibraryModel : Super).prototype));
  Object.defineProperty(Component.prototype, 'constructor', { value: Component, writable: true, configurable: true });
  const options = mergeOptions(Super === Base ? {} : Super.options, definition);
  for (const kind of ['components', 'directives', 'filters']) options[kind] = { ...options[kind] };
  if (options.name) options.components[options.name] = Component;
  known.set(definition, Component);
  constructors.add(Component);
  return Object.assign(setOptions(Component, options), INHERITED, {
    cid: ++lastCid,
    super: Super,
    extendOptions: definition,
  });
}

const installed = new Set<unknown>();

function use(this: Loose, plugin: Loose, ...args: unknown[]): Loose {
  if (installed.has(plugin) || plugin === Base) return this; // `@vue/composition-api` is this very class.
  installed.add(plugin);
  if (typeof plugin.install === 'function') plugin.install(this, ...args);
  else if (typeof plugin === 'function') plugin(this, ...args);
  return this;
}

const INHERITED = {
  extend,
  use,
  mixin(this: Loose, mixin: Props) {
    return setOptions(this, mergeOptions(this.options, mixin));
  },
  component: registerOn('components'),
  directive: registerOn('directives'),
  filter: registerOn('filters'),
};

export const toConstructor = (definition: Loose): Loose =>
  constructors.has(definition) ? definition : Base.extend(definition);

/** The directives that libraries have registered. */
export const libraryDirectives: Props = {};

export const Base: Loose = Object.assign(createConstructor(Model.prototype), {
  cid: 0,
  extend,
  use,
  mixin: (mixin: Props) => (Runtime.mixin(mixin), Base),
  component(name: string, definition?: Loose): Loose {
    const isOptions = definition && typeof definition === 'object' && !isComponent(definition);
    if (isOptions && Object.isExtensible(definition)) definition.name ||= name;
    return Runtime.component(name, isOptions ? toConstructor(definition) : definition);
  },
  directive(name: string, definition?: Loose): Loose {
    if (definition)
      libraryDirectives[name] =
        typeof definition === 'function' ? { bind: definition, update: definition } : definition;
    return Runtime.directive(name, definition && libraryDirectives[name]);
  },
});

definitions.set(Base, {});
Object.assign(LibraryModel.prototype, { _init: init, constructor: Base });

// Plugins leave their services on whichever of the two they were installed on, and either side reads them.
const ofRuntime = new Proxy(Function.prototype, {
  get: (target, name: string, receiver) =>
    Object.hasOwn(Runtime, name) ? Runtime[name] : Reflect.get(target, name, receiver),
});
Object.setPrototypeOf(Base, ofRuntime);
Object.setPrototypeOf(Runtime, Base);
