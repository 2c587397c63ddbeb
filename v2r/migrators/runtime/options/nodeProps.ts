// The data of a node, as React props.
import clsx from 'clsx';
import { toAttributes } from '../dom/attributes';
import { toListeners } from '../dom/events';
import { withoutNumbers } from '../dom/values';
import { guarded } from '../errors';
import { rawAttributes } from '../helpers/attributes';
import { listen } from '../helpers/events';
import { bindState } from '../dom/controls';
import { domProps } from '../helpers/inputs';
import { css } from '../helpers/styles';
import { mergeProps, toProps } from '../jsx/props';
import { definitions } from '../model/options';
import { listenerProp } from '../names';
import type { Loose, Props } from '../types';
import type { VNode } from './VNode';

const defined = (values?: Props): Props =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined));

function split(values: Props | undefined, pattern: RegExp): [matching: Props, others: Props] {
  const parts: [Props, Props] = [{}, {}];
  for (const name in values) if (values[name] !== undefined) parts[pattern.test(name) ? 0 : 1][name] = values[name];
  return parts;
}

/** Classes, styles, and the marks of the scoped styles of its own markup and of the markup that shows it. */
function lookOf(node: VNode, owner: Loose): Props {
  const { staticClass, class: classes, staticStyle, style } = node.data ?? {};
  const look: Props = {};
  if (staticClass != null || classes != null) look.className = clsx(staticClass, withoutNumbers(classes));
  if (staticStyle || style) look.style = css(staticStyle, style);
  const shownBy = owner !== node.fnContext && owner.$options._scopeId;
  for (const id of [node.fnScopeId ?? node.context?.$options._scopeId, shownBy]) if (id) look[id] = '';
  return look;
}

/** `ref` as a React ref. It names an entry of `$refs`, or is a function or an object. */
export function refOf({ data, context }: VNode): Loose {
  const ref = data?.ref;
  if (ref == null) return undefined;
  if (typeof ref !== 'function' && typeof ref !== 'object') return context.$ref(String(ref), { list: data!.refInFor });
  const store = typeof ref === 'function' ? ref : (target: unknown) => (ref.value = target);
  return (target: unknown) => {
    store(target);
    return () => void store(null);
  };
}

/** React would take these for the state of a controlled field. */
const STATE_ATTRIBUTES = /^(value|checked)$/;
/** These do not bubble, so a listener on the element itself is in no wrong order with React's. */
const OWN_EVENTS = /^((mouse|pointer)(enter|leave)|scroll|load|error)$/;

/** The compiled listeners of a `v-model` write the value. This shows it, and holds them back during composition. */
function modelOf({ tag, data }: VNode): Props | undefined {
  const model = data?.directives?.find(({ name, def }: Props) => name === 'model' && !def);
  if (!model || (tag === 'input' && /^(checkbox|radio)$/.test(data!.attrs?.type))) return undefined;
  if (data!.domProps) delete data!.domProps.value;
  return { ref: bindState(model.value, () => {}, model.modifiers) };
}

/** A select reads the values of its options in its ref, which comes before other properties are set. */
function choiceOf({ tag, data }: VNode): Props | undefined {
  const given = tag === 'option' && data!.domProps;
  return given && 'value' in given ? { ref: domProps({ value: given.value }) } : undefined;
}

export function elementProps(node: VNode, owner: Loose): Props {
  const { tag, data } = node;
  if (!data) return lookOf(node, owner);
  const isField = /^(input|textarea|select)$/.test(tag!);
  const [state, attributes] = isField ? split(data.attrs, STATE_ATTRIBUTES) : [{}, data.attrs];
  const [own, delegated] = split(data.on, OWN_EVENTS);
  const ref = refOf(node);
  return mergeProps(
    data.react,
    attributes && toAttributes(attributes),
    attributes?.slot && { slot: attributes.slot },
    Object.keys(state).length ? { ref: rawAttributes(state) } : undefined,
    modelOf(node),
    choiceOf(node),
    toListeners(delegated),
    Object.keys(own).length ? { ref: listen(own, node.context) } : undefined,
    lookOf(node, owner),
    ref && { ref },
  );
}

/** What the node of a library's component gives to that component's root element. */
export function rootProps(node: VNode, owner: Loose, inheritsAttributes: boolean): Props {
  const { attrs, on } = node.data ?? {};
  const inheritedAttrs = inheritsAttributes ? defined(attrs) : {};
  return {
    ...lookOf(node, owner),
    ...(on && Object.keys(on).length && { nativeOn: on }),
    ...(Object.keys(inheritedAttrs).length && { inheritedAttrs }),
  };
}

/** A plain function knows nothing of `listeners`. */
function listenerProps(listeners: Props, { context }: VNode): Props {
  const entries = Object.entries(listeners).map(([event, handlers]) => [
    listenerProp(event),
    (...args: unknown[]) =>
      [handlers].flat(Infinity).forEach((each) => guarded(() => each(...args), context, 'v-on handler')),
  ]);
  return Object.fromEntries(entries);
}

/** For a React component of `type`: what the app wrote on it, if anything, and what the library has added. */
export function componentProps(node: VNode, owner: Loose, type: Loose): Props {
  const { react: written, attrs, on } = node.data ?? {};
  const { propsData, listeners } = node.componentOptions!;
  const added = Object.entries(propsData ?? {}).filter(([name, value]) => value !== written?.[name]);
  const ref = refOf(node);
  return mergeProps(
    written,
    toProps([defined(attrs), Object.fromEntries(added)]),
    listeners && (definitions.has(type) ? { listeners: defined(listeners) } : listenerProps(defined(listeners), node)),
    on && { nativeOn: on },
    lookOf(node, owner),
    ref && { ref },
  );
}
