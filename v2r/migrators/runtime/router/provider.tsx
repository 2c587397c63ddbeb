// React Router's context, so that new components can use its `Link`, `useNavigate`, `useLocation` and `useParams`.
import { type ComponentType, createContext, memo, type ReactNode, use, useSyncExternalStore } from 'react';
import { createPath, type NavigationType, type Navigator, parsePath, type To } from 'react-router';
import { renderMatches, Router as ReactRouter, useRoutes } from 'react-router';
import { watch } from '../reactivity/watch';
import { parseQuery } from './query';
import type { Router } from './Router';
import type { Loose, Route } from './types';

const toPath = (to: To) => (typeof to === 'string' ? to : createPath(to));

/** React Router's navigations go through the app's guards, like any other. */
function navigatorOf({ history }: Router): Navigator {
  // The app's own links give their `target` as it was written, with values that no address holds.
  const go = (method: 'push' | 'replace') => (to: To, state: Loose) =>
    state?.target ? history.navigate(method, state.target, {}) : history.navigate(method, toPath(to), { state });
  return {
    createHref: (to) => history.address.href(toPath(to)),
    go: (steps) => history.go(steps),
    push: go('push'),
    replace: go('replace'),
  };
}

const locations = new WeakMap<Route, Loose>();

/** Its state has the route's `query`, if that is more than the address says. */
function locationOf(route: Route, { history }: Router) {
  if (!locations.has(route)) {
    const { key, state } = history.address.history.entry;
    const { pathname, search = '', hash = '' } = parsePath(route.fullPath);
    const parsed = parseQuery(search);
    const isText = Object.entries(route.query).every(([name, value]) => name in parsed && isAlike(value, parsed[name]));
    locations.set(route, { pathname, search, hash, key, state: isText ? state : { query: route.query } });
  }
  return locations.get(route);
}

const isAlike = (given: unknown, parsed: unknown): boolean =>
  Array.isArray(given) ? Array.isArray(parsed) && given.every((each, at) => each === parsed[at]) : given === parsed;

const matching = (params: Route['params'], pathname: string, pathnameBase: string, elements: ReactNode[]) =>
  renderMatches(elements.map((element) => ({ params, pathname, pathnameBase, route: { path: '*', element } })));

/** Gives `content` the route's parameters, and an `<Outlet>` that shows `outlet`. */
function withMatches({ path, params }: Route, content: ReactNode, outlet: ReactNode): ReactNode {
  // A nested `<Routes>` matches what a trailing `*` has taken.
  const rest = params.pathMatch ?? '';
  const pathnameBase = path.slice(0, path.length - encodeURI(rest).length).replace(/\/$/, '') || '/';
  return content ? matching(params, path, pathnameBase, [content, outlet]) : content;
}

const Content = createContext<ReactNode>(null);
const Shown = () => use(Content);
const ANYWHERE = [{ path: '*', element: <Shown /> }];
const Located = memo(function Located({ location }: Loose) {
  return useRoutes(ANYWHERE, location);
});

/**
 * The same for the page of a view, which gets a new location in the render that shows it.
 * So a page that is being left never sees the next address, nor a new page the last.
 */
export function atRoute(route: Route, router: Router, content: ReactNode, outlet: ReactNode): ReactNode {
  const located = matching({}, '/', '/', [<Located location={locationOf(route, router)} />]);
  return <Content value={withMatches(route, content, outlet)}>{located}</Content>;
}

/** Reading it renders a component again after each navigation. */
export const CurrentRoute = createContext<Route | null>(null);

export function createProvider(router: Router, outlet: ReactNode): ComponentType<{ children?: ReactNode }> {
  const navigator = navigatorOf(router);
  const currentRoute = () => router.currentRoute;
  const subscribe = (onChange: () => void) => watch(currentRoute, onChange);

  return function RouterProvider({ children }) {
    const route = useSyncExternalStore(subscribe, currentRoute);
    const { action } = router.history.address;
    return (
      <ReactRouter
        location={locationOf(route, router)}
        navigationType={action as NavigationType}
        navigator={navigator}
      >
        <CurrentRoute value={route}>{withMatches(route, children, outlet)}</CurrentRoute>
      </ReactRouter>
    );
  };
}
