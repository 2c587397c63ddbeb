// React props, as the data of a vnode.
import { mergeRefs } from '../helpers/attributes';
import { attributeName, markupName } from '../dom/attributes';
import { listen } from '../helpers/events';
import { declaredAs, eventName, hyphenate, isListener, isScopeId } from '../names';
import type { Loose, Props } from '../types';

/** Sets a React ref, and returns the way to unset it. */
function attach(ref: Loose, target: unknown): () => void {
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
      detach = target ? attach(ref, target) : undefined;
    })
    .get(ref);
}

function toStyle(style: Props | undefined): Loose {
  if (!style || style.cssText) return style?.cssText;
  const withUnit = (name: string, value: unknown) =>
    typeof value === 'number' && !CSS.supports(hyphenate(name), String(value)) ? `${value}px` : value;
  return Object.fromEntries(Object.entries(style).map(([name, value]) => [name, withUnit(name, value)]));
}

function addListener(on: Props, event: string, handler: Loose): void {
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
const compact = (data: Props): Props =>
  Object.fromEntries(
    Object.entries(data).filter(
      ([, part]) => part !== undefined && (part?.constructor !== Object || Object.keys(part).length),
    ),
  );

/** The expression of a `v-model`, which libraries try as a path on the context. This one is none. */
const UNNAMED = '(bound)';

const detachers = new WeakMap<Element, () => void>();

/** Refs run once the children are patched, as in React: a `<select>` needs its options. */
function refHooks(ref: Loose): Props {
  function destroy({ elm }: Loose) {
    detachers.get(elm)?.();
    detachers.delete(elm);
  }
  function update(_old: Loose, vnode: Loose) {
    destroy(vnode); // Vue may have reused the element of another branch
    const { afterBinding } = vnode.data;
    if (ref) detachers.set(vnode.elm, attach(afterBinding ? mergeRefs(ref, listen(afterBinding)) : ref, vnode.elm));
  }
  const bound = ref?.bound && {
    init: queueBehindBinding,
    prepatch: (_: Loose, next: Loose) => queueBehindBinding(next),
  };
  return { create: update, postpatch: update, destroy, ...bound };
}

/** A library's handlers on a bound control must follow the binding's write, with no flush between them. */
function queueBehindBinding({ data }: Loose): void {
  const { input, change, ...others } = data.on ?? {};
  if (input || change) Object.assign(data, { on: others, afterBinding: { input, change } });
}

function domEventName(prop: string): string {
  const [, name, capture] = /^on(.+?)((?<!Pointer)Capture)?$/.exec(prop)!;
  return (capture ? '!' : '') + (name === 'DoubleClick' ? 'dblclick' : name.toLowerCase());
}

/** React's events do not reach an element that Vue makes, so its handlers become native ones. */
export function elementData(tag: string, { className, style, ref, ...props }: Props): Props {
  const { dangerouslySetInnerHTML: html, defaultValue, defaultChecked, children: _, ...rest } = props;
  const attrs: Props = { value: defaultValue, checked: defaultChecked };
  const domProps: Props = html ? { innerHTML: html.__html } : {};
  const on: Props = {};
  if (tag === 'textarea' && defaultValue !== undefined) domProps.textContent = defaultValue;
  for (const [name, value] of Object.entries(rest)) {
    if (/^on[A-Z]/.test(name)) addListener(on, domEventName(name), value);
    else if (/^(value|checked|muted)$/.test(name) && /^(input|textarea|select|video|audio)$/.test(tag))
      domProps[name] = value;
    else attrs[attributeName(name)] = value;
  }
  return compact({
    attrs: compact(attrs),
    domProps,
    on,
    staticClass: className,
    style: toStyle(style),
    hook: refHooks(ref),
    directives: ref?.bound && [{ name: 'model', def: {}, expression: UNNAMED, ...ref.bound }],
  });
}

function setRootAttributes(element: Element, { value, oldValue }: Loose): void {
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
  const rootAttrs: Props = { ...inheritedAttrs };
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
    on,
    nativeOn: toVueListeners(nativeOn),
    model: onModelChange && { value: modelValue, callback: onModelChange, expression: UNNAMED },
    staticClass: className,
    style: toStyle(style),
    ref: toVueRef(ref),
    directives: Object.keys(rootAttrs).length ? [{ name: 'root-attributes', def, value: rootAttrs }] : undefined,
  });
}
