// The `loader` of a route that was written by hand. Loaders run side by side, after every guard has agreed.
import { isError } from './failures';
import type { NavigationGuard, Route } from './types';

/** For each route, what the loader of each of its records gave. */
export const loaded = new WeakMap<Route, unknown[]>();

const redirectIn = (result: unknown) => (result instanceof Response && result.headers.get('Location')) || undefined;

/** A last guard, if `to` has a loader. One may return or throw React Router's `redirect`. */
export function loadData(to: Route): NavigationGuard[] {
  if (!to.matched.some(({ loader }) => loader)) return [];
  const guard: NavigationGuard = async (_to, _from, next) => {
    const args = { params: to.params, request: new Request(new URL(to.fullPath, location.origin)) };
    let results: unknown[];
    try {
      results = await Promise.all(to.matched.map(({ loader }) => loader?.(args)));
    } catch (error) {
      return next(redirectIn(error) ?? (isError(error) ? error : new Error(`A route's loader failed: ${error}`)));
    }
    loaded.set(to, results);
    next(results.map(redirectIn).find(Boolean));
  };
  return [guard];
}
