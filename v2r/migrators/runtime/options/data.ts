// The React props of a library's component, as the data of its node. The bridge makes the same of them.
import { markupName } from '../dom/attributes';
import { declaredAs, eventName, hyphenate, isListener, isScopeId } from '../names';
import type { Loose, Props } from '../types';

/** Sets a React ref, and returns the way to unset it. */
export function setRef(ref: Loose, target: unknown): () => void {
  if (typeof ref !== 'function') {
    ref.current = target;
    return () => (ref.current = null);
  }
  const cleanup = ref(target);
  return typeof cleanup === 'function' ? cleanup : () => ref(null);
}

const vueRefs = new WeakMap<object, (target: unknown) => void>();

function toVueRef(ref: Loose): Loose {
  if (!ref || vueRefs.has(ref)) return ref && vueRefs.get(ref);
  let detach: (() => void) | undefined;
  return vueRefs
    .set(ref, (target) => {
      detach?.();
      detach = target ? setRef(ref, target) : undefined;
    })
    .get(ref);
}

export function toStyle(style: Props | undefined): Loose {
  if (!style || style.cssText) return style?.cssText;
  const withUnit = (name: string, value: unknown) =>
    typeof value === 'number' && !CSS.supports(hyphenate(name), String(value)) ? `${value}px` : value;
  return Object.fromEntries(Object.entries(style).map(([name, value]) => [name, withUnit(name, value)]));
}

export function addListener(on: Props, event: string, handler: Loose): void {
  const handlers = [on[event], handler].flat(Infinity).filter(Boolean);
  if (handlers.length) on[event] = handlers.length > 1 ? handlers : handlers[0];
}

/** `click.once` -> `~click` */
function toVueListeners(handlers: Props | undefined): Props {
  const on: Props = {};
  for (const [name, handler] of Object.entries(handlers ?? {})) {
    const mark = (option: string, sign: string) => (name.includes(`.${option}`) ? sign : '');
    const type = name.replace(/\.(once|capture|passive)\b/g, '');
    addListener(on, mark('passive', '&') + mark('once', '~') + mark('capture', '!') + type, handler);
  }
  return on;
}

/** Vue reads an absent part of the data differently from an empty one. */
export const compact = (data: Props): Props =>
  Object.fromEntries(
    Object.entries(data).filter(
      ([, part]) => part !== undefined && (part?.constructor !== Object || Object.keys(part).length),
    ),
  );

/** The expression of a `v-model`, which libraries try as a path on the context. This one is none. */
export const UNNAMED = '(bound)';

function setRootAttributes(element: Element, { value, oldValue }: Loose): void {
  if (!(element instanceof Element)) return; // The component shows nothing.
  for (const name of Object.keys({ ...oldValue, ...value })) {
    if (value[name] == null || value[name] === false) element.removeAttribute(name);
    else element.setAttribute(name, value[name]);
  }
}

/** A bare attribute is `true` in JSX and `''` in a template. Only a Boolean prop takes them alike. */
function toProp(value: unknown, { type }: Props): unknown {
  const types = [type ?? Boolean].flat();
  return value === true && !types.includes(Boolean) && types.includes(String) ? '' : value;
}

/** `scopeId` is set by the vnode's context. */
export function componentData(declared: Props, scopeId: string | undefined, passed: Props): Props {
  const { className, style, ref, nativeOn, listeners, inheritedAttrs, children: _c, slots: _s, ...props } = passed;
  delete props.vnodeKey;
  const { modelValue, onModelChange, ...rest } = props;
  const attrs: Props = {};
  const on = toVueListeners(listeners);
  // These go to the root element even where the component hands its attributes to another.
  const { innerHTML, textContent, ...rootAttrs }: Props = { ...inheritedAttrs };
  const content = Object.entries({ innerHTML, textContent }).filter(([, value]) => value !== undefined);
  for (const [prop, value] of Object.entries(onModelChange ? rest : props)) {
    const name = declaredAs(prop);
    if (Object.hasOwn(declared, name)) attrs[name] = toProp(value, declared[name]);
    else if (isListener(name, value)) {
      for (const event of new Set([eventName(name), hyphenate(eventName(name))])) addListener(on, event, value);
    } else if (!isScopeId(name)) attrs[markupName(name)] = value;
    else if (name !== scopeId) rootAttrs[name] = '';
  }
  const def = { bind: setRootAttributes, update: setRootAttributes };
  return compact({
    attrs,
    domProps: content.length ? Object.fromEntries(content) : undefined,
    on,
    nativeOn: toVueListeners(nativeOn),
    model: onModelChange && { value: modelValue, callback: onModelChange, expression: UNNAMED },
    staticClass: className,
    style: toStyle(style),
    ref: toVueRef(ref),
    directives: Object.keys(rootAttrs).length ? [{ name: 'root-attributes', def, value: rootAttrs }] : undefined,
  });
}
