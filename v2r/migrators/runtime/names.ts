// How the names of events, slots and props are spelled as React props, and back.

export const camelize = (name: string): string => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
export const capitalize = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
export const hyphenate = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

export const isListener = (name: string, value: unknown): boolean =>
  /^on[A-Z]/.test(name) && typeof value === 'function';
export const isScopeId = (name: string): boolean => name.startsWith('data-v-');

/** row-click -> onRowClick, update:page -> onUpdatePage */
export const listenerProp = (event: string): string => `on${capitalize(camelize(event.replace(/[:.]/g, '-')))}`;

export function eventName(prop: string): string {
  const synced = /^onUpdate([A-Z])(.*)/.exec(prop);
  return synced ? `update:${synced[1].toLowerCase()}${synced[2]}` : hyphenate(prop.slice(2));
}

export const slotProp = (name: string): string => (name === 'default' ? 'children' : `${camelize(name)}Slot`);

export function slotName(prop: string): string | undefined {
  if (prop === 'children') return 'default';
  return /.Slot$/.test(prop) ? hyphenate(prop.slice(0, -'Slot'.length)) : undefined;
}

const RESERVED = new Set(['children', 'className', 'listeners', 'nativeOn', 'slots']);

/** A declared prop whose name means something else to React gets a suffix: `classNameProp`. */
export const passedAs = (name: string): string => (RESERVED.has(name) ? `${name}Prop` : name);
export const declaredAs = (prop: string): string =>
  prop.endsWith('Prop') && RESERVED.has(prop.slice(0, -4)) ? prop.slice(0, -4) : prop;
