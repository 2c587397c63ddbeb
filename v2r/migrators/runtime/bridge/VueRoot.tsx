// Vue content inside React, with no wrapper element.
import { type Context, use, useContext, useLayoutEffect, useRef, useState } from 'react';
import { ScopeContext } from '../component/context';
import { useLifetime } from '../component/observer';
import { HearsBody } from '../dom/rootKind';
import type { Loose } from '../types';
import { type Contexts, Host, type View } from './Host';

/** React cannot list the contexts above a component, so the build's `listContexts` notes each one that is made. */
function knownContexts(): Context<unknown>[] {
  const listed: Loose[] = (globalThis as Loose)[Symbol.for('v2r.contexts')] ?? [];
  return listed.filter((each) => each?.Provider && each !== ScopeContext && each !== HearsBody);
}

export function VueRoot({ view }: { view: View }) {
  const scope = useContext(ScopeContext);
  const [host] = useState(() => new Host(scope));
  // A context that is made later cannot be above this element.
  const [known] = useState(knownContexts);
  const handle = useRef<HTMLTemplateElement>(null);
  const contexts: Contexts = [];
  for (const context of known) contexts.push([context, use(context)]);
  useLifetime(host.instance);
  useLayoutEffect(() => host.setContexts(contexts));
  useLayoutEffect(() => host.show(view), [host, view]);
  useLayoutEffect(() => host.attach(handle.current!), [host]);
  return <template ref={handle} />;
}
