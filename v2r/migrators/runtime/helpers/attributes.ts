import { cloneElement, isValidElement, type ReactNode } from 'react';
import { listen } from './events';
import type { Loose, Props } from './host';
import { css, hyphenate } from './styles';
import { flag } from './values';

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

/** A ref for attributes that React refuses to write, such as `href="javascript:;"` and `onclick`. */
export const rawAttributes = (attributes: Props) => (element: Element | null) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (!flag(value)) element?.removeAttribute(name);
    else if (element?.getAttribute(name) !== String(value)) element?.setAttribute(name, value);
  }
};

const NOT_AN_ATTRIBUTE = /^(on[A-Z].*|.+Slot|children|ref|slots|listeners|modelValue|writtenAs)$/;

/** Puts the classes, styles, attributes and `nativeOn` listeners that a parent passed on the root element. */
export function withRootProps({ className, style, nativeOn, inheritedAttrs, ...rest }: Props, root: ReactNode) {
  if (!isValidElement<Props>(root)) return root;
  const named = Object.entries(rest).filter(([name]) => !NOT_AN_ATTRIBUTE.test(name));
  const scopes = named.filter(([name]) => name.startsWith('data-v-'));
  const spelt = named.map(([name, value]) => [/^(tabIndex|readOnly)$/.test(name) ? name : hyphenate(name), value]);
  return cloneElement(root, {
    ...Object.fromEntries(scopes),
    className: [root.props.className, className].filter(Boolean).join(' ') || undefined,
    style: css(root.props.style, style),
    ref: mergeRefs(
      root.props.ref,
      rawAttributes({ ...Object.fromEntries(spelt), ...inheritedAttrs }),
      listen(nativeOn),
    ),
  });
}
