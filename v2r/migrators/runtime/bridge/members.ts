// To a library, models are the Vue instances around its own: they get its mixins and services,
// and its components get the app's router, store, messages and error handler.
import { config } from '../errors';
import { Model } from '../model/Model';
import { globalMixins } from '../model/options';
import type { Loose, Props } from '../types';
import { Vue } from './internals';

/** What a model has before the app or a library adds anything. */
let core: Set<string>;
const lent: Props = {};
/** The global mixins that came from libraries. */
export const libraryMixins = new Set<Props>();

/** Gives Vue what the app has put on `Runtime.prototype` since the last time. */
export function lendMembers(): void {
  for (const name of Object.getOwnPropertyNames(Model.prototype)) {
    const member = Object.getOwnPropertyDescriptor(Model.prototype, name)!;
    if (core.has(name) || (name in lent && lent[name] === member.value)) continue;
    lent[name] = member.value;
    Object.defineProperty(Vue.prototype, name, { ...member, configurable: true });
  }
}

function inherit(this: Loose): void {
  const { $options: options, $parent: parent } = this;
  if (!parent) lendMembers();
  // A library that does not import Vue takes it from there.
  if (parent?._instance) Object.defineProperty(this.$root, 'constructor', { value: Vue, configurable: true });
  const store = options.store ?? parent?.$store;
  this._shared = { router: options.router ?? parent?._shared?.router, store };
  if (store) this.$store = store;
  if (!parent) options.router?.start?.(this);
  const i18n = options.i18n?.translateFor ? options.i18n : (this.$root.$i18n ?? parent?.$i18n);
  if (i18n) Object.defineProperty(this, '$i18n', { value: i18n, configurable: true, writable: true });
}

export function shareMembers(): void {
  for (const name of ['$router', '$route']) {
    Object.defineProperty(Vue.prototype, name, Object.getOwnPropertyDescriptor(Model.prototype, name)!);
  }
  Object.setPrototypeOf(Model.prototype, Vue.prototype);
  // Vue switches this on and off around the hooks that it calls, as its <keep-alive> does on all below it.
  Object.defineProperty(Model.prototype, '_scope', { value: { on() {}, off() {} }, writable: true });
  core = new Set(Object.getOwnPropertyNames(Model.prototype));

  // The two ways from an instance to Vue that a plugin's mixin may take.
  Object.assign(Model, { super: Vue });
  const base = { _base: Vue };
  libraryMixins.add(base);
  globalMixins.push(base);

  Vue.mixin({ beforeCreate: inherit });
  const { mixin } = Vue;
  Vue.mixin = function (options: Props) {
    if (this === Vue) {
      libraryMixins.add(options);
      globalMixins.push(options);
    }
    return mixin.call(this, options);
  };

  Vue.config.errorHandler = (error: unknown, vm: Loose, info: string) =>
    config.errorHandler ? config.errorHandler(error, vm, info) : console.error(error);
  Vue.config.keyCodes = config.keyCodes;
}
