// Vue content inside React, with no wrapper element.
import { Component, use, useContext, useLayoutEffect, useRef, useState } from 'react';
import { ScopeContext } from '../component/context';
import type { Loose } from '../types';
import { type Contexts, Host, type View } from './Host';

const CONTEXT = Symbol.for('react.context');

/** React has no public way to list the contexts above a component. */
function contextsAbove(component: Loose): Loose[] {
  const found = new Set();
  for (let fiber = component._reactInternals; fiber; fiber = fiber.return) {
    if (fiber.type?.$$typeof === CONTEXT && fiber.type !== ScopeContext) found.add(fiber.type);
  }
  return [...found];
}

function Mount({ view, above }: { view: View; above: Loose[] }) {
  const scope = useContext(ScopeContext);
  const [host] = useState(() => new Host(scope));
  const handle = useRef<HTMLTemplateElement>(null);
  const contexts: Contexts = above.map((context) => [context, use(context)]);
  useLayoutEffect(() => host.setContexts(contexts));
  useLayoutEffect(() => host.show(view), [host, view]);
  useLayoutEffect(() => host.attach(handle.current!), [host]);
  return <template ref={handle} />;
}

export class VueRoot extends Component<{ view: View }> {
  private above?: Loose[];

  render() {
    const { view } = this.props;
    const { key } = (this as Loose)._reactInternals.return; // of the bridged element, for `$vnode.key`
    return <Mount view={(owner) => view(owner, key)} above={(this.above ??= contextsAbove(this))} />;
  }
}
