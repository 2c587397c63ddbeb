// React Router's context, so that new components can use its `Link`, `useNavigate`, `useLocation` and `useParams`.
import { useMemo, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import {
  createPath,
  parsePath,
  Router as ReactRouter,
  UNSAFE_RouteContext as RouteContext,
  type Navigator,
  type To,
} from 'react-router';
import { watch } from '../reactivity/watch';
import type { Router } from './Router';
import type { Route } from './types';

const toPath = (to: To) => (typeof to === 'string' ? to : createPath(to));

/** React Router's navigations go through the app's guards, like any other. */
function navigatorOf({ history }: Router): Navigator {
  return {
    createHref: (to) => history.address.href(toPath(to)),
    go: (steps) => history.go(steps),
    push: (to, state) => history.navigate('push', toPath(to), { state }),
    replace: (to, state) => history.navigate('replace', toPath(to), { state }),
  };
}

/** A nested `<Routes>` matches what a trailing `*` has taken. */
function matchOf({ path, params, matched }: Route) {
  const rest = params.pathMatch ?? '';
  const pathnameBase = path.slice(0, path.length - encodeURI(rest).length).replace(/\/$/, '') || '/';
  return { params, pathname: path, pathnameBase, route: { path: matched.at(-1)?.path } };
}

export function createProvider(router: Router): ComponentType<{ children?: ReactNode }> {
  const navigator = navigatorOf(router);
  const currentRoute = () => router.currentRoute;
  const subscribe = (onChange: () => void) => watch(currentRoute, onChange);

  return function RouterProvider({ children }) {
    const route = useSyncExternalStore(subscribe, currentRoute);
    const routes = useMemo(() => ({ outlet: null, matches: [matchOf(route)], isDataRoute: false }), [route]);
    const { location, action } = router.history.address.history;
    const { key, state } = location;
    return (
      <ReactRouter
        location={{ ...parsePath(route.fullPath), key, state }}
        navigationType={action}
        navigator={navigator}
      >
        <RouteContext value={routes}>{children}</RouteContext>
      </ReactRouter>
    );
  };
}
