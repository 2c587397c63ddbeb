// What a translated library imports where it imported `vue`, `vue-demi` or `@vue/composition-api`.
import { currentModel } from '../model/state';
import type { Loose } from '../types';
import { Base } from './Base';
import { createElementIn } from './createElement';
import './install';

export * from '../composition';
export default Base;
export { Base as Vue, Base as Vue2 };

export const h = (tag?: Loose, data?: Loose, children?: Loose): Loose =>
  createElementIn(currentModel())(tag, data, children);

export const isVue2 = true;
export const isVue3 = false;
export const hasInjectionContext = (): boolean => Boolean(currentModel());
export const warn = console.warn;
/** `vue-demi` adds the composition functions by this call. They are here already. */
export function install(): void {}
