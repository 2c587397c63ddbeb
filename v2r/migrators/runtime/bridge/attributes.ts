// React props, as the data of an element's vnode.
import { mergeRefs } from '../helpers/attributes';
import { attributeName } from '../dom/attributes';
import { listen } from '../helpers/events';
import { addListener, compact, setRef, toStyle, UNNAMED } from '../options/data';
import type { Loose, Props } from '../types';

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
    if (ref) detachers.set(vnode.elm, setRef(afterBinding ? mergeRefs(ref, listen(afterBinding)) : ref, vnode.elm));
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
