// What Vue passes to one of the app's components, as React props.
import { cloneElement, createElement, type ReactElement, type ReactNode } from 'react';
import { mergeProps, toProps } from '../jsx/props';
import { hasContent } from '../helpers/values';
import { eventName, listenerProp } from '../names';
import type { Loose, Props } from '../types';
import { carriers } from './registry';
import { VueRoot } from './VueRoot';

function VueNode({ vnode }: Props) {
  return <VueRoot view={() => vnode} />;
}
carriers.add(VueNode);

function toReactNodes(vnodes: Loose[] | undefined): ReactNode {
  return vnodes?.map((vnode, index) => {
    if (!vnode.tag) return vnode.isComment ? null : vnode.text;
    return <VueNode key={vnode.key ?? `#${index}`} vnode={vnode} />;
  });
}

function listenersOf(vm: Loose): Props {
  const props: Props = {};
  for (const event of Object.keys(vm.$listeners)) {
    const emit = (...args: unknown[]) => vm.$emit(event, ...args);
    const prop = listenerProp(event);
    if (eventName(prop) === event) props[prop] = emit;
    else (props.listeners ??= {})[event] = emit;
  }
  return props;
}

function slotsOf(vm: Loose): Props {
  const props: Props = {};
  const scoped = Object.entries<Loose>(vm.$vnode.data.scopedSlots ?? {}).filter(([name]) => !name.startsWith('$'));
  const slots: Loose[][] = [
    ...Object.entries<Loose>(vm.$slots).map(([name, nodes]) => [name, toReactNodes(nodes)]),
    ...scoped.map(([name, render]) => {
      const content = (scope?: Props, ...more: unknown[]) =>
        toReactNodes(vm.$createElement('template', [render(scope, ...more)]).children);
      return [name, render.proxy ? content() : content];
    }),
  ];
  for (const [name, slot] of slots) {
    if (name === 'default') props.children = slot;
    else (props.slots ??= {})[name] = slot;
  }
  return props;
}

/** For an element that React made, these are what a library has added to it. */
export function reactElementOf(vm: Loose): ReactElement {
  const { data, componentOptions } = vm.$vnode;
  const element: ReactElement<Props> | undefined = data.reactElement;
  const added = Object.entries(componentOptions.propsData ?? {}).filter(([name, value]) => data.givenProps?.[name] !== value);
  const { children, ...slots } = slotsOf(vm);
  const props = {
    ...toProps([data.attrs, data.props, Object.fromEntries(added)]),
    ...listenersOf(vm),
    ...slots,
    ...(children && !hasContent(element?.props.children) && { children }),
  };
  if (!element) return createElement(vm.$options.reactType, props);
  return Object.keys(props).length ? cloneElement(element, mergeProps(element.props, props)) : element;
}
