import { cloneElement, isValidElement, type ReactNode } from 'react';
import { listen, withNativeEvent } from './events';
import { host, type Loose, type Props } from './host';
import { css, hyphenate } from './styles';
import { attr, flag } from './values';

/** For an element that needs more than one ref. */
export function mergeRefs(...refs: Loose[]): (target: unknown) => () => void {
  const merged = (target: unknown) => {
    const cleanups = refs.map((ref) => {
      if (!ref || typeof ref === 'function') return ref?.(target);
      ref.current = target;
      return () => (ref.current = null);
    });
    return () => cleanups.forEach((cleanup) => typeof cleanup === 'function' && cleanup());
  };
  return Object.assign(merged, { bound: refs.find((ref) => ref?.bound)?.bound });
}

const writers = new WeakMap<Element, Props>();

/** A ref for attributes that React refuses to write, such as `href="javascript:;"` and `onclick`. */
export const rawAttributes = (attributes: Props) => (element: Element | null) => {
  if (!element) return undefined;
  const [writer, writerOf] = [{}, writers.get(element) ?? {}];
  const isNew = !writerOf.autofocus;
  writers.set(element, writerOf);
  for (const [name, value] of Object.entries(attributes)) {
    writerOf[name] = writer;
    if (!flag(value)) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  // The browser heeds it only as the element is put on the page. React's own would take the focus every time.
  if (isNew && flag(attributes.autofocus) && !element.matches(':focus-within'))
    element.parentNode?.insertBefore(element, element.nextSibling);
  // React detaches a ref at each render. What nobody has written again after that is gone.
  const isGone = (name: string) => writerOf[name] === writer && element.getAttribute(name) === String(attributes[name]);
  const remove = () => Object.keys(attributes).filter(isGone).forEach((name) => element.removeAttribute(name));
  return () => queueMicrotask(() => element.isConnected && remove());
};

/** `ref={directive(focus, { value })}` calls a directive's hooks with the element. */
export function directive(definition: Loose, given: Props = {}) {
  const hooks = typeof definition === 'function' ? { bind: definition, update: definition } : definition;
  return (element: Loose) => {
    const bound: Map<unknown, Props> = (element._directives ??= new Map());
    const last = bound.get(definition);
    const binding = { modifiers: {}, ...given, oldValue: last?.value, oldArg: last?.arg, given };
    const call = (hook: string) => host.guarded(() => void hooks[hook]?.(element, binding));
    bound.set(definition, binding);
    // StrictMode attaches the same ref again, which is no update.
    if (last?.given !== given) (last ? ['update', 'componentUpdated'] : ['bind', 'inserted']).forEach(call);
    return () => queueMicrotask(() => bound.get(definition) === binding && bound.delete(definition) && call('unbind'));
  };
}

const NOT_AN_ATTRIBUTE = /^(on[A-Z].*|.+Slot|children|ref|slots|listeners|modelValue|writtenAs|vnodeKey)$/;
const REFUSED = /^(value|checked|autofocus|muted|href|src|size|span|rows|cols|start|on[a-z]+)$/;
const SWITCH = /^(autofocus|autoplay|checked|controls|disabled|hidden|loop|multiple|muted|open|readonly|required)$/;
const TOGGLE = /^(contenteditable|draggable|spellcheck)$/;
const CAMEL_CASE = 'tabIndex readOnly maxLength autoComplete spellCheck contentEditable colSpan rowSpan'.split(' ');
const EVENTS = 'Click ContextMenu Submit KeyDown KeyUp KeyPress MouseDown MouseUp MouseOver MouseOut'.split(' ');

function attributeName(prop: string): string {
  if (/^(attr-|viewBox$)/.test(prop)) return prop.replace('attr-', '');
  return CAMEL_CASE.includes(prop) ? prop.toLowerCase() : hyphenate(prop);
}

function onElement(own: Props, attributes: Props, { ...native }: Props): Props {
  const [props, raw]: Props[] = [{}, {}];
  for (const [name, value] of Object.entries(attributes)) {
    const toggled = TOGGLE.test(name) && value !== undefined ? String(flag(value) && value !== 'false') : value;
    const prop = CAMEL_CASE.find((each) => each.toLowerCase() === name) ?? name;
    if (name === 'innerHTML') Object.assign(props, { children: undefined, dangerouslySetInnerHTML: { __html: value } });
    else if (name === 'textContent') Object.assign(props, { children: value, dangerouslySetInnerHTML: undefined });
    else (REFUSED.test(name) ? raw : props)[prop] = attr(SWITCH.test(name) ? flag(value) && name : toggled);
  }
  // A listener on the element itself would run before React's handlers further in.
  for (const name of EVENTS.filter((each) => native[each.toLowerCase()])) {
    const [first, second] = [own[`on${name}`], withNativeEvent(native[name.toLowerCase()])];
    props[`on${name}`] = (event: Event) => (first?.(event), second(event));
    delete native[name.toLowerCase()];
  }
  return Object.keys({ ...raw, ...native }).length
    ? { ...props, ref: mergeRefs(own.ref, rawAttributes(raw), listen(native)) }
    : props;
}

/** Puts the classes, styles, attributes and `nativeOn` listeners that a parent passed on the root. */
export function withRootProps({ className, style, nativeOn, inheritedAttrs, ...rest }: Props, root: ReactNode) {
  if (!isValidElement<Props>(root)) return root;
  const { props: own, type } = root;
  const [props, named]: Props[] = [{}, {}];
  for (const [prop, value] of Object.entries(rest))
    if (prop.startsWith('data-v-')) props[prop] = value;
    else if (!NOT_AN_ATTRIBUTE.test(prop)) named[attributeName(prop)] = value;
  if (className) props.className = [own.className, className].filter(Boolean).join(' ');
  if (style) props.style = css(own.style, style);
  const attributes = { ...named, ...inheritedAttrs };
  if (typeof type === 'string') return cloneElement(root, { ...props, ...onElement(own, attributes, nativeOn ?? {}) });
  if (Object.keys(attributes).length) props.inheritedAttrs = { ...own.inheritedAttrs, ...attributes };
  for (const name in nativeOn)
    (props.nativeOn ??= { ...own.nativeOn })[name] = [own.nativeOn?.[name] ?? [], nativeOn[name]].flat();
  return cloneElement(root, props);
}
