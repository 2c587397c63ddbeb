import { supports } from './compat';
import { resolveLocation } from './location';
import { createRoute, isSameRoute, isWithin } from './route';
import type { Router } from './Router';
import type { Location, RawLocation, Route } from './types';

export interface LinkTarget {
  to: RawLocation;
  exact?: boolean;
  exactPath?: boolean;
  append?: boolean;
}

export interface LinkState {
  href: string;
  route: Route;
  location: Location;
  isActive: boolean;
  isExactActive: boolean;
}

/** Where a link leads and whether the app is there. It reads the current route, so observers follow it. */
export function linkState(router: Router, { to, exact, exactPath, append }: LinkTarget): LinkState {
  const current = router.currentRoute;
  const { href, route, location } = router.resolve(to, current, append);
  // A link to a redirect is active at its own address, not at the redirect's target.
  const target = route.redirectedFrom
    ? createRoute(undefined, resolveLocation(route.redirectedFrom, undefined, router.options), router.options)
    : route;
  const isHere = isSameRoute(current, target, exactPath);
  return {
    href,
    route,
    location,
    isActive: exact || exactPath ? isHere : isWithin(current, target),
    isExactActive: isHere && supports(router.options, 'exactActiveClass'),
  };
}

type Click = Pick<
  MouseEvent,
  'metaKey' | 'altKey' | 'ctrlKey' | 'shiftKey' | 'button' | 'defaultPrevented' | 'currentTarget'
> &
  Pick<Event, 'preventDefault'>;

/** Whether the router, not the browser, follows this click. If so, the browser's own action is prevented. */
export function followsClick(event: Partial<Click> = {}): boolean {
  const modified = event.metaKey || event.altKey || event.ctrlKey || event.shiftKey || event.button;
  const opensTab = /\b_blank\b/i.test((event.currentTarget as Element | null)?.getAttribute?.('target') ?? '');
  if (modified || opensTab || event.defaultPrevented) return false;
  event.preventDefault?.();
  return true;
}
