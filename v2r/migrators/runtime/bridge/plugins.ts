import { Runtime } from '../model/Runtime';
import type { Loose } from '../types';
import { isVueComponent } from './components';
import { Vue } from './internals';
import { lendMembers } from './members';

/** Installs a Vue library. The app finds its components, directives and services as it does its own. */
export function installVuePlugin(plugin: Loose, ...args: unknown[]): Loose {
  lendMembers();
  const before = Object.getOwnPropertyNames(Vue);
  Vue.use(plugin, ...args);
  // Such as `Vue.$log`, which the app reads from the runtime now.
  for (const name of Object.getOwnPropertyNames(Vue).filter((each) => !before.includes(each) && !(each in Runtime)))
    Object.defineProperty(Runtime, name, { get: () => Vue[name], set: (value) => (Vue[name] = value), configurable: true });
  return Runtime;
}

/** For `components.forEach((each) => Runtime.use(each))`, where only the value tells whose it is. */
export function recognisePlugins(): void {
  const { use } = Runtime;
  const isLibrary = (plugin: Loose) =>
    isVueComponent(plugin) ||
    Object.values(plugin).some((part) => part && typeof part === 'object' && isVueComponent(part));
  Runtime.use = (plugin: Loose, ...args: unknown[]) => (isLibrary(plugin) ? installVuePlugin : use)(plugin, ...args);
}
