// Has the runtime recognise a translated library's definitions, whichever way the app uses them.
import '../install';
import { foreign } from '../model/foreign';
import { Model } from '../model/Model';
import { globalMixins, isComponent, ownOptions } from '../model/options';
import { Runtime } from '../model/Runtime';
import type { Loose } from '../types';
import { Base, libraryDirectives, toConstructor } from './Base';
import { BUILT_INS } from './builtIns';
import { borderOf } from './components';
import { toNodes } from './fromReact';
import { borders, builtIns, constructors, conversions, isCompiledOptions } from './registry';

const bases = new WeakSet<object>();

/** Marks what a component takes from a library. If its markup comes from there, it runs as that library's do. */
export const libraryBase = <T extends object>(base: T): T => (bases.add(base), base);

/** Installs a translated library. The app finds its components, directives and services as it does its own. */
export function installLibrary(plugin: Loose, ...args: unknown[]): Loose {
  Base.use(plugin, ...args);
  return Runtime;
}

/** The bridge is loaded first, if at all. What either could run is then left to it. */
const bridge = { ...foreign };

const isLibrarys = (part: Loose): boolean =>
  constructors.has(part) ||
  borders.has(part) ||
  bases.has(part) ||
  (!bridge.toComponent && typeof part === 'object' && isCompiledOptions(part));

/** Whether the markup of a definition is a library's. Nothing if it has none. */
function hasLibraryMarkup(part: Loose): boolean | undefined {
  const { render, extends: base, mixins } = ownOptions(part);
  if (render) return isLibrarys(part);
  const found = [base ?? [], mixins ?? []]
    .flat()
    .map(hasLibraryMarkup)
    .findLast((each) => each !== undefined);
  return found === undefined ? undefined : found || isLibrarys(part);
}

function isForLibrary(definition: Loose): boolean {
  if (constructors.has(definition)) return true;
  const isReacts = isComponent(definition) ? !definition.prototype?._isModel : typeof definition === 'function';
  return !isReacts && hasLibraryMarkup(definition) === true;
}

const isLibraryPlugin = (plugin: Loose) =>
  [plugin, ...Object.values(plugin)].some((part) => Object(part) === part && isLibrarys(part));

Object.assign(conversions, { toConstructor, toNodes });
Object.assign(builtIns, BUILT_INS);

const { use, extend } = Runtime;
Runtime.use = (plugin: Loose, ...args: unknown[]) => (isLibraryPlugin(plugin) ? installLibrary : use)(plugin, ...args);
Runtime.extend = (definition: Loose = {}) => (isForLibrary(definition) ? Base.extend(definition) : extend(definition));
foreign.toComponent = (definition) =>
  isForLibrary(definition) ? borderOf(definition) : bridge.toComponent?.(definition);
foreign.create = (options) => (isForLibrary(options) ? new Base(options) : bridge.create?.(options));
foreign.find = (kind, name) =>
  bridge.find?.(kind, name) ?? (kind === 'directives' ? libraryDirectives[name] : undefined);

// The two ways from one of the app's models to the base class that a plugin's mixin may take.
if (!bridge.toComponent) {
  Object.assign(Model, { super: Base });
  globalMixins.push({ _base: Base });
}
