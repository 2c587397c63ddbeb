// What a kit's components get from the runtime: its queue, and renders when the app changes its data in place.
import { createElement, Fragment, type ReactNode } from 'react';
import { flatten } from '../kit/children';
import type { Host } from '../kit/host';
import { Runtime } from '../model/Runtime';
import { slotProp } from '../names';
import { dependOnShape, isObserved, observe, revisionOf, set } from '../reactivity/observe';
import { afterCommit, Commit, nextId, nextTick, queueJob } from '../scheduler';
import type { Loose, Props } from '../types';
import { appOf } from './context';
import { h } from './createElement';
import { useDeactivated } from './hooks';
import { currentInstance } from './Instance';
import { mountApp } from './mountApp';
import { observer } from './observer';

const isFunctional = (node: Loose): boolean => Boolean(node?.type?.roots);

/** A functional component among the children may send what it renders to other slots. */
function routeSlots(props: Props, writer: Loose): Props {
  const nodes: Loose[] = typeof props.children === 'function' ? [] : flatten(props.children);
  if (!nodes.some(isFunctional)) return props;
  const roots = nodes.flatMap((node) => (isFunctional(node) ? node.type.roots(node.props, writer) : { node }));
  if (!roots.some(({ slot }) => slot)) return props;
  const filled = [...new Set(roots.map(({ slot }) => slot))].map((name) => [
    slotProp(name ?? 'default'),
    createElement(Fragment, null, ...roots.filter(({ slot }) => slot === name).map(({ node }) => node)),
  ]);
  return { ...props, children: undefined, ...Object.fromEntries(filled) };
}

const observing: Host['observing'] = (render, options) =>
  observer(function Observed(props: Props) {
    const instance = currentInstance(options.name);
    props._life.findRouter = () => appOf(instance.scope)?.$router;
    useDeactivated(() => props._life.onPutAway?.());
    // In Vue, reading a prop follows the items that are added to it.
    for (const value of Object.values(props)) dependOnShape(value);
    return render(routeSlots(props, instance.parentModel()));
  }, options);

function mountInBody(content: ReactNode): () => void {
  const root = mountApp(content, document.body.appendChild(document.createElement('div')));
  return () => {
    const { $el } = root;
    root.$destroy();
    $el.remove();
  };
}

export const kitHost: Required<Host> = {
  job(run, rendersReact) {
    const job = { id: nextId(), run, rendersReact };
    return () => queueJob(job);
  },
  afterPlacing: (callback) => afterCommit(Commit.BIND, callback),
  afterRemoval: (callback) => afterCommit(Commit.TEARDOWN, callback),
  afterCommit: (callback) => afterCommit(Commit.MOUNTED, callback),
  nextTick,
  share: observe,
  isShared: isObserved,
  revisionOf,
  set,
  globals: Runtime,
  observing,
  mountInBody,
  h,
};
