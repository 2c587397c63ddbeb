import clsx from 'clsx';
import { cloneElement, createElement, isValidElement, type ReactNode, useImperativeHandle, useState } from 'react';
import { useApp } from '../component/context';
import { currentInstance } from '../component/Instance';
import { observer } from '../component/observer';
import { mergeProps, withAttrs } from '../jsx/props';
import { toVNodes } from '../component/vnodes';
import { toListeners } from '../dom/events';
import type { Loose, Props } from '../types';
import { supports } from './compat';
import { followsClick, linkState } from './links';

/** Gives `props` to the first `<a>` among `nodes`. Returns nothing if there is none. */
function intoAnchor(nodes: Loose, props: Props): ReactNode {
  if (Array.isArray(nodes)) {
    const replaced = nodes.map((node) => intoAnchor(node, props));
    const index = replaced.findIndex(Boolean);
    return index < 0 ? undefined : nodes.with(index, replaced[index]);
  }
  if (!isValidElement<Props>(nodes) || typeof nodes.type === 'function') return undefined;
  if (nodes.type === 'a') return cloneElement(nodes, mergeProps(nodes.props, props));
  const children = intoAnchor(nodes.props.children, props);
  return children && cloneElement(nodes, undefined, ...[children].flat());
}

/** A ref to a link gets its props and its `$el`. Returns the props that its element needs for that. */
function useHandle(props: Props): Props {
  const { ref } = currentInstance('RouterLink').inputs;
  const [handle] = useState<Props>({});
  useImperativeHandle(ref, () => handle);
  Object.assign(handle, props);
  return ref ? { ref: (element: Element | null) => void (handle.$el = element ?? handle.$el) } : {};
}

/** A link that navigates inside the app, with classes that say whether it is active. */
export const RouterLink = observer(function RouterLink(props: Props) {
  const {
    to,
    tag = 'a',
    event = 'click',
    replace,
    append,
    exact,
    exactPath,
    custom: _custom,
    children,
    ...rest
  } = props;
  const { activeClass, exactActiveClass, ariaCurrentValue = 'page', ...attrs } = rest;
  const router = useApp().$router;
  const reached = useHandle({ to, tag, event, replace, append, exact });
  const isOn = (flag: unknown) => Boolean(flag) || flag === '';
  const { location, ...link } = linkState(router, {
    to,
    exact: isOn(exact),
    exactPath: isOn(exactPath),
    append: isOn(append),
  });
  const navigate = (click: Loose) => {
    if (followsClick(click)) router[isOn(replace) ? 'replace' : 'push'](location, () => {});
  };
  if (typeof children === 'function' && children.length) {
    const nodes = toVNodes(children({ ...link, navigate }));
    return withAttrs(attrs, nodes.length > 1 ? createElement('span', null, ...nodes) : nodes[0]);
  }
  const className = clsx(
    link.isExactActive && (exactActiveClass ?? router.options.linkExactActiveClass ?? 'router-link-exact-active'),
    link.isActive && (activeClass ?? router.options.linkActiveClass ?? 'router-link-active'),
  );
  const listeners = toListeners({
    click: followsClick,
    ...Object.fromEntries([event].flat().map((name) => [name, navigate])),
  });
  const isCurrent = link.isExactActive && supports(router.options, 'ariaCurrent');
  const anchor = { ...listeners, href: link.href, 'aria-current': isCurrent ? ariaCurrentValue : undefined };
  const content = typeof children === 'function' ? children() : children;
  const nested = tag === 'a' ? undefined : intoAnchor(content, anchor);
  const own = tag === 'a' ? anchor : nested ? {} : listeners;
  return withAttrs(attrs, createElement(tag, mergeProps({ ...own, className }, reached), nested ?? content));
});
