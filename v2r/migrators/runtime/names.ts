// How the names of events, slots and props are spelled as React props, and back.

/** Every render asks for the same few names. */
function remembering<T>(spell: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => (known.has(name) ? known : known.set(name, spell(name))).get(name)!;
}

export const camelize = remembering((name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()));
export const capitalize = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
export const hyphenate = remembering((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase());

export const isListener = (name: string, value: unknown): boolean =>
  typeof value === 'function' && /^on[A-Z]/.test(name);
export const isScopeId = (name: string): boolean => name.startsWith('data-v-');

/** row-click -> onRowClick, update:page -> onUpdatePage */
export const listenerProp = remembering((event) => `on${capitalize(camelize(event.replace(/[:.]/g, '-')))}`);

export const eventName = remembering((prop) => {
  const synced = /^onUpdate([A-Z])(.*)/.exec(prop);
  return synced ? `update:${synced[1].toLowerCase()}${synced[2]}` : hyphenate(prop.slice(2));
});

export const slotProp = (name: string): string => (name === 'default' ? 'children' : `${camelize(name)}Slot`);

export const slotName = remembering((prop) => {
  if (prop === 'children') return 'default';
  return /.Slot$/.test(prop) ? hyphenate(prop.slice(0, -'Slot'.length)) : undefined;
});

const RESERVED = new Set(['children', 'className', 'listeners', 'nativeOn', 'slots']);

/** A declared prop whose name means something else to React gets a suffix: `classNameProp`. */
export const passedAs = (name: string): string => (RESERVED.has(name) ? `${name}Prop` : name);
export const declaredAs = (prop: string): string =>
  prop.endsWith('Prop') && RESERVED.has(prop.slice(0, -4)) ? prop.slice(0, -4) : prop;
