// What a kit's components are built with, beside the exports of '@v2r'.
export { toggleClasses } from '../dom/playback';
export { splitAttrs } from './attributes';
export { childElements } from './children';
export { mountInBody, toggleWithTransition } from './detached';
export { component, setDefault, useExpose } from './component';
export { isFilled, useChange, useLatest } from './hooks';
export { IN_BODY, useInBody } from './inBody';
export { kitPlugin, needsNoRegistration, withFlags } from './plugin';
export type { Common, Handle } from './component';
export type { Slot } from '../helpers/values';
