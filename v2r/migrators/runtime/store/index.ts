// Application state with the API of Vuex 3 and of vuex-module-decorators.
import { useApp } from '../component/context';
import { createNamespacedHelpers, mapActions, mapGetters, mapMutations, mapState } from './helpers';
import { createLogger } from './logger';
import { Store } from './Store';
import type { Loose } from './types';

export { Action, config, getModule, Module, Mutation, MutationAction, VuexModule } from './decorators';
export { createStore } from './Store';
export type { ModuleOptions } from './decorators';
export type { LoggerOptions as LoggerOption } from './logger';
export type * from './types';
export { createLogger, createNamespacedHelpers, mapActions, mapGetters, mapMutations, mapState, Store };

/** The app's store. A component that reads its state must be an `observer`. */
export function useStore<S = Loose>(): Store<S> {
  return (useApp() as Loose).$store;
}

/** The Vuex release whose API this has. */
export const version = '3.6.2';

/** Nothing needs installing: models find the store in the root's options. */
export function install(): void {}

export default {
  Store,
  install,
  version,
  mapState,
  mapGetters,
  mapMutations,
  mapActions,
  createNamespacedHelpers,
  createLogger,
};
