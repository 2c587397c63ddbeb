// The router for `setup` functions and for React components.
import { use } from 'react';
import { appOf, ScopeContext } from '../component/context';
import { currentModel } from '../model/state';
import { isRef } from '../reactivity/observe';
import { isTracking } from '../reactivity/tracking';
import { followsClick } from './links';
import { CurrentRoute } from './provider';
import type { Router } from './Router';
import { LoaderData } from './RouterView';
import type { Loose, NavigationGuard, RawLocation, Route } from './types';

type Ref<T> = { readonly value: T };

const readOnly = <T>(read: () => T): Ref<T> =>
  Object.defineProperty({ __v_isRef: true, __v_isReadonly: true }, 'value', { get: read }) as Loose;

export function useRouter(): Router {
  return (currentModel() ?? appOf(use(ScopeContext))).$router;
}

const FIELDS = ['name', 'meta', 'path', 'hash', 'query', 'params', 'fullPath', 'matched', 'redirectedFrom'] as const;

/** A `setup` function runs once, so it gets one object whose fields follow navigation. */
function liveRoute(router: Router): Route {
  const fields = FIELDS.map((name) => [name, { get: () => router.currentRoute[name], enumerable: true }]);
  return Object.defineProperties({} as Route, Object.fromEntries(fields));
}

/** The current route. The component renders again when it changes. */
export function useRoute(): Route {
  const router = useRouter();
  if (currentModel()) return liveRoute(router);
  if (!isTracking()) use(CurrentRoute); // an observer follows the route by reading it
  return router.currentRoute;
}

/** What the `loader` of the route around the component gave. */
export const useLoaderData = <T = Loose>(): T => use(LoaderData) as T;

/** Guards the navigations that keep, or that leave, the record of the view around the current model. */
function guardView(guard: NavigationGuard, whenKept: boolean): () => void {
  const model = currentModel();
  const depth = model._instance.scope.viewDepth - 1;
  if (depth < 0) return () => {};
  const remove = model.$router.beforeEach((to: Route, from: Route, next: Loose) => {
    const isKept = to.matched.length >= depth && to.matched.slice(0, depth + 1).every((each, at) => each === from.matched[at]);
    const isLeft = to.matched[depth] !== from.matched[depth];
    return (whenKept ? isKept : isLeft) ? guard(to, from, next) : next();
  });
  model._instance.disposers.add(remove);
  return remove;
}

export const onBeforeRouteUpdate = (guard: NavigationGuard): (() => void) => guardView(guard, true);
export const onBeforeRouteLeave = (guard: NavigationGuard): (() => void) => guardView(guard, false);

const sameParam = (a: unknown, b: unknown) => JSON.stringify([a].flat()) === JSON.stringify([b].flat());
const hasParams = (all: Route['params'], some: Route['params']) =>
  Object.keys(some).every((name) => sameParam(all[name], some[name]));

export const isSameRouteLocationParams = (a: Route['params'], b: Route['params']): boolean =>
  Object.keys(a).length === Object.keys(b).length && hasParams(b, a);

/** What a link of one's own needs. Unlike `RouterLink`, it compares records, not paths. */
export function useLink(props: { to: RawLocation | Ref<RawLocation>; replace?: boolean }) {
  const router = useRouter();
  const resolve = () => router.resolve((isRef(props.to) ? (props.to as Ref<Loose>).value : props.to) as RawLocation);
  const params = () => [router.currentRoute.params, resolve().route.params] as const;
  const target = () => resolve().route.matched.at(-1);

  return {
    href: readOnly(() => resolve().href),
    route: readOnly(() => resolve().route),
    isActive: readOnly(() => router.currentRoute.matched.includes(target()!) && hasParams(...params())),
    isExactActive: readOnly(
      () =>
        Boolean(target()) && target() === router.currentRoute.matched.at(-1) && isSameRouteLocationParams(...params()),
    ),
    navigate: (event?: Loose): Promise<Route | void> =>
      followsClick(event) ? router[props.replace ? 'replace' : 'push'](resolve().route) : Promise.resolve(),
  };
}
