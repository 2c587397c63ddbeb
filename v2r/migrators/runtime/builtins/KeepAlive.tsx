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
import { constructorOf } from '../component/vnodes';
import { withAttrs } from '../jsx/props';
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
  /** Its name in the holder's `cache`. */
  cacheKey: string;
  lastUsed: number;
  id: number;
  isForgotten?: boolean;
}

interface Cache {
  entries: Map<string, Entry>;
  holder: Kept['holder'];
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

/** Lists a child in the holder, as the last one used. */
function record(entry: Entry, name: string | undefined, isNew: boolean): void {
  const { holder, cacheKey } = entry;
  if (!holder.cache[cacheKey] && !isNew) return;
  holder.keys = [...holder.keys.filter((each) => each !== cacheKey), cacheKey];
  holder.cache[cacheKey] ??= {
    name,
    key: entry.key,
    entry,
    get componentInstance() {
      return entry.model;
    },
    get componentOptions() {
      return entry.model?.$vnode.componentOptions;
    },
  };
}

function remove({ entries, holder }: Cache, id: string): void {
  const entry = entries.get(id);
  entries.delete(id);
  if (!entry || holder.cache[entry.cacheKey]?.entry !== entry) return;
  delete holder.cache[entry.cacheKey];
  holder.keys = holder.keys.filter((each) => each !== entry.cacheKey);
}

/** It is never shown again, and never destroyed. */
function forget({ entries }: Cache, entry: Entry): void {
  entries.set(`forgotten ${entry.id}`, Object.assign(entry, { isForgotten: true }));
}

/** Lets go of the children that the app has destroyed, or taken out of the holder, once they are out of sight. */
function dropRemoved(cache: Cache, current: string | null): void {
  for (const [id, entry] of [...cache.entries]) {
    const listed = cache.holder.cache[entry.cacheKey];
    const isRemoved = !listed || listed.componentInstance?._isDestroyed;
    if (!entry.isCached || entry.isForgotten || (id === current && entry.active) || !isRemoved) continue;
    cache.entries.delete(id);
    if (!entry.model?._isDestroyed) forget(cache, entry);
  }
}

/** Keeps the components that it has shown, with their state and elements, for when they come back. */
export const KeepAlive = Object.assign(
  observer(function KeepAlive({ include, exclude, max, children, ...attrs }: Props) {
    const { kept: outer } = useContext(ScopeContext);
    const cache = useRef<Cache>({ entries: new Map(), holder: { cache: {}, keys: [] }, uses: 0 }).current;
    const { entries, holder } = cache;
    const child = useChild(children);
    const isWanted = (name?: string) =>
      !(include && !(name && matches(include, name))) && !(exclude && name && matches(exclude, name));
    const current = child && identityOf(child);
    dropRemoved(cache, current);
    if (child && current) {
      const { type, key: innerKey } = innermost(child);
      const key = child.key ?? innerKey ?? undefined;
      const entry: Entry = entries.get(current) ?? {
        active: true,
        outer,
        instances: new Set(),
        element: null,
        isCached: false,
        lastUsed: 0,
        id: cache.uses,
        holder,
        key,
        cacheKey: key ?? (typeof type === 'string' ? type : String(constructorOf(type).cid)),
      };
      const name = nameOf(child);
      const isCached = typeof type !== 'string' && isWanted(name);
      if (isCached) record(entry, name, !entries.has(current));
      entries.set(
        current,
        Object.assign(entry, { element: withAttrs(attrs, child), name, isCached, lastUsed: ++cache.uses }),
      );
    }
    const byAge = [...entries].filter(([, entry]) => entry.isCached && !entry.isForgotten).sort(([, a], [, b]) => b.lastUsed - a.lastUsed);
    const evicted = new Set(max ? byAge.slice(Number(max)).map(([key]) => key) : []);
    for (const [key, entry] of entries) {
      entry.active = key === current;
      if (!entry.active && (!entry.isCached || !isWanted(entry.name))) remove(cache, key);
    }
    // The oldest goes only after the one that was showing has been put away.
    const evict = useReducer((count: number) => count + 1, 0)[1];
    useLayoutEffect(() => {
      if (!evicted.size) return;
      queueLastJob(() => {
        for (const key of evicted) {
          const entry = entries.get(key);
          remove(cache, key);
          // One of the same component as the current child is forgotten, but never destroyed.
          if (entry && key.split(':')[0] === current?.split(':')[0])
            forget(cache, entry);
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
