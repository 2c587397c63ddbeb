// React Router's context, so that new components can use its `Link`, `useNavigate`, `useLocation` and `useParams`.
import { createContext, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import { createPath, type NavigationType, type Navigator, parsePath, type To } from 'react-router';
import { renderMatches, Router as ReactRouter } from 'react-router';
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

/** Gives `content` the route's parameters, and an `<Outlet>` that shows `outlet`. */
export function withMatches({ path, params }: Route, content: ReactNode, outlet?: ReactNode): ReactNode {
  // A nested `<Routes>` matches what a trailing `*` has taken.
  const rest = params.pathMatch ?? '';
  const pathnameBase = path.slice(0, path.length - encodeURI(rest).length).replace(/\/$/, '') || '/';
  const matchOf = (element: ReactNode) => ({ params, pathname: path, pathnameBase, route: { path: '*', element } });
  return content ? renderMatches((outlet ? [content, outlet] : [content]).map(matchOf)) : content;
}

/** Reading it renders a component again after each navigation. */
export const CurrentRoute = createContext<Route | null>(null);

export function createProvider(router: Router): ComponentType<{ children?: ReactNode }> {
  const navigator = navigatorOf(router);
  const currentRoute = () => router.currentRoute;
  const subscribe = (onChange: () => void) => watch(currentRoute, onChange);

  return function RouterProvider({ children }) {
    const route = useSyncExternalStore(subscribe, currentRoute);
    const { history, action } = router.history.address;
    const { key, state } = history.entry;
    return (
      <ReactRouter
        location={{ ...parsePath(route.fullPath), key, state }}
        navigationType={action as NavigationType}
        navigator={navigator}
      >
        <CurrentRoute value={route}>{withMatches(route, children)}</CurrentRoute>
      </ReactRouter>
    );
  };
}
