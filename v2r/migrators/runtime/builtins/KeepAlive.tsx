import {
  Fragment,
  type FragmentInstance,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
} from 'react';
import { flushSync } from 'react-dom';
import { type Kept, ScopeContext } from '../component/context';
import { observer } from '../component/observer';
import { withAttrs } from '../component/props';
import { onNewElement, topElements } from '../dom/elements';
import { park, unpark } from '../dom/placement';
import { optionsOf } from '../model/options';
import { afterCommit, Commit, queueLastJob } from '../scheduler';
import type { Loose, Props } from '../types';
import { identityOf, innermost, useChild } from './children';

type Pattern = string | RegExp | (string | RegExp)[] | null;

interface Entry extends Kept {
  element: ReactNode;
  name?: string;
  isCached: boolean;
  lastUsed: number;
  id: number;
  isForgotten?: boolean;
}

interface Cache {
  entries: Map<string, Entry>;
  uses: number;
  /** The element that was last put away, which may still be fading out. */
  leaving?: ChildNode;
}

function matches(pattern: Pattern, name: string): boolean {
  if (pattern instanceof RegExp) return pattern.test(name);
  return (typeof pattern === 'string' ? pattern.split(',') : (pattern ?? [])).includes(name);
}

function KeptChild({
  entry,
  cache,
  active,
  element,
}: {
  entry: Entry;
  cache: Cache;
  active: boolean;
  element: ReactNode;
}) {
  const scope = useContext(ScopeContext);
  const inner = useMemo(() => ({ ...scope, kept: entry }), [scope, entry]);
  const fragment = useRef<FragmentInstance>(null);
  useLayoutEffect(() => {
    const announce = () => entry.isCached && entry.instances.forEach((instance) => instance.setActive(active));
    const elements = () => topElements(fragment.current);
    if (active) {
      afterCommit(Commit.TEARDOWN, () => elements().forEach((each) => unpark(each, cache.leaving)));
      if (scope.instance?.parentModel()?._isMounted) queueLastJob(announce);
      else afterCommit(Commit.MOUNTED, announce);
      return;
    }
    // A component that is put away still renders, and may replace its root.
    const putAway = () =>
      afterCommit(Commit.BIND, () => entry.active || elements().forEach((each) => park((cache.leaving = each))));
    putAway();
    afterCommit(Commit.TEARDOWN, announce);
    return onNewElement(fragment.current!, putAway);
  }, [active, cache, entry, scope]);
  return (
    <ScopeContext value={inner}>
      <Fragment ref={fragment}>{element}</Fragment>
    </ScopeContext>
  );
}

function nameOf(element: ReactElement<Props>): string | undefined {
  const type: Loose = innermost(element).type;
  return typeof type === 'string' ? undefined : optionsOf(type.resolve?.() ?? type).name;
}

/** Keeps the components that it has shown, with their state and elements, for when they come back. */
export const KeepAlive = Object.assign(
  observer(function KeepAlive({ include, exclude, max, children, ...attrs }: Props) {
    const { kept: outer } = useContext(ScopeContext);
    const cache = useRef<Cache>({ entries: new Map(), uses: 0 }).current;
    const { entries } = cache;
    const child = useChild(children);
    const isWanted = (name?: string) =>
      !(include && !(name && matches(include, name))) && !(exclude && name && matches(exclude, name));
    const current = child && identityOf(child);
    if (child && current) {
      const entry: Entry = entries.get(current) ?? {
        active: true,
        outer,
        instances: new Set(),
        element: null,
        isCached: false,
        lastUsed: 0,
        id: cache.uses,
      };
      const name = nameOf(child);
      const isCached = typeof innermost(child).type !== 'string' && isWanted(name);
      entries.set(
        current,
        Object.assign(entry, { element: withAttrs(attrs, child), name, isCached, lastUsed: ++cache.uses }),
      );
    }
    const byAge = [...entries].filter(([, entry]) => entry.isCached && !entry.isForgotten).sort(([, a], [, b]) => b.lastUsed - a.lastUsed);
    const evicted = new Set(max ? byAge.slice(Number(max)).map(([key]) => key) : []);
    for (const [key, entry] of entries) {
      entry.active = key === current;
      if (!entry.active && (!entry.isCached || !isWanted(entry.name))) entries.delete(key);
    }
    // The oldest goes only after the one that was showing has been put away.
    const evict = useReducer((count: number) => count + 1, 0)[1];
    useLayoutEffect(() => {
      if (!evicted.size) return;
      queueLastJob(() => {
        for (const key of evicted) {
          const entry = entries.get(key);
          entries.delete(key);
          // One of the same component as the current child is forgotten, but never destroyed.
          if (entry && key.split(':')[0] === current?.split(':')[0])
            entries.set(`forgotten ${entry.id}`, Object.assign(entry, { isForgotten: true }));
        }
        flushSync(evict);
      });
    });
    return [...entries.values()].map((entry) => (
      <KeptChild key={entry.id} entry={entry} cache={cache} active={entry.active} element={entry.element} />
    ));
  }),
  { isTransparent: true, keepsAlive: true },
);
