// As `mount`, below a root model that has the test's store, router, translations and mocks.
import '../install';
import { type ComponentType, createElement, createRef, type ReactNode } from 'react';
import { withModel } from '../component/withModel';
import { Model } from '../model/Model';
import { observe } from '../reactivity/observe';
import type { Loose, Props } from '../types';
import { type Known, mount, type Options } from './mount';

const replaced = new Map<string, PropertyDescriptor | undefined>();

/** They last until the next mount. */
function applyMocks(mocks: Props): void {
  for (const [name, original] of replaced)
    if (original) Object.defineProperty(Model.prototype, name, original);
    else delete Model.prototype[name];
  replaced.clear();
  // A component without a model reads the route from the router.
  const $router = mocks.$route && Object.create(mocks.$router ?? null, { currentRoute: { value: mocks.$route } });
  for (const [name, value] of Object.entries({ ...mocks, ...($router && { $router }) })) {
    replaced.set(name, Object.getOwnPropertyDescriptor(Model.prototype, name));
    if (name in mocks) observe(mocks[name]);
    Object.defineProperty(Model.prototype, name, { value, configurable: true, writable: true });
  }
}

export function mountInApp(component: ComponentType<Loose>, options: Options = {}, known: Known = {}) {
  const { store, router, i18n, provide, mocks = {} } = options;
  applyMocks(mocks);
  const app = createRef<Loose>();
  const show = ({ children }: Props) => (router ? createElement(router.Provider, null, children) : children);
  const App = withModel(show, { store, router, i18n, provide });
  const wrapper = ({ children }: { children: ReactNode }) => createElement(App, { ref: app }, children);
  const mounted = mount(component, { ...options, wrapper }, known);
  const root = app.current;
  for (const name of new Set(['$route', '$router', '$store', '$i18n', ...Object.keys(mocks)]))
    Object.defineProperty(mounted.vm, name, { get: () => root[name] });
  return mounted;
}
