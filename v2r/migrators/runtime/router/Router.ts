import { type ComponentType, createElement, type ReactNode } from 'react';
import { supports } from './compat';
import { isNavigationFailure, NavigationFailureType } from './failures';
import { resolveLocation } from './location';
import { Matcher } from './matcher';
import { Navigation, type OnAbort, type OnComplete } from './navigation';
import { createProvider } from './provider';
import { START_LOCATION } from './route';
import { RouterLink } from './RouterLink';
import { RouterView } from './RouterView';
import type {
  Location,
  Loose,
  NavigationGuard,
  RawLocation,
  Route,
  RouteConfig,
  RouteRecord,
  RouterMode,
  RouterOptions,
} from './types';

/** The vue-router release whose API this has. */
export const version = '3.6.5';

function register<T>(list: T[], item: T): () => void {
  list.push(item);
  return () => {
    if (list.includes(item)) list.splice(list.indexOf(item), 1);
  };
}

function navigate(
  router: Router,
  method: 'push' | 'replace',
  to: RawLocation,
  onComplete?: OnComplete,
  onAbort?: OnAbort,
) {
  if (!onComplete && !onAbort && supports(router.options, 'promises')) {
    return new Promise<Route>((resolve, reject) => router.history[method](to, resolve, reject));
  }
  return router.history[method](to, onComplete, onAbort) as never;
}

/** A route table with guards, which has the API of vue-router 3. */
export class Router {
  static readonly version = version;
  static readonly START_LOCATION = START_LOCATION;
  static readonly NavigationFailureType = NavigationFailureType;
  static readonly isNavigationFailure = isNavigationFailure;

  /** For components that are chosen by name. Models find the router itself in the root's options. */
  static install(runtime: Loose): void {
    runtime.component('RouterView', RouterView);
    runtime.component('RouterLink', RouterLink);
  }

  readonly options: RouterOptions;
  readonly mode: RouterMode;
  readonly history: Navigation;
  /** Replace it with another router's to reset the route table. */
  matcher: Matcher;
  /** The root model, once the app has started. */
  app: Loose = null;
  /** Gives the components below it React Router's context. */
  readonly Provider: ComponentType<{ children?: ReactNode }>;

  readonly beforeHooks: NavigationGuard[] = [];
  readonly resolveHooks: NavigationGuard[] = [];
  readonly afterHooks: ((to: Route, from: Route) => unknown)[] = [];

  constructor(options: RouterOptions = {}) {
    this.options = options;
    this.mode = options.mode || 'hash';
    if (!['hash', 'history', 'abstract'].includes(this.mode)) throw new Error(`Unknown router mode: ${this.mode}`);
    this.matcher = new Matcher(options);
    this.history = new Navigation(this);
    this.Provider = createProvider(this, createElement(RouterView));
  }

  /** Reactive: observers that read it follow navigation. */
  get currentRoute(): Route {
    return this.history.current;
  }

  get apps(): Loose[] {
    return this.app ? [this.app] : [];
  }

  /** Whether hash mode stands in for a history that the browser lacks. */
  readonly fallback = false;

  init(app: Loose): void {
    this.start(app);
  }

  /** Begins the first navigation. Further roots that share the router change nothing. */
  start(app: Loose): void {
    if (this.app) return;
    this.app = app;
    // A combined build listens, to send the routes that are not React's yet to the Vue app.
    globalThis.dispatchEvent?.(new CustomEvent('v2r:router', { detail: this }));
    this.history.start();
  }

  /** Stops following the address, when the root that started the router is destroyed. */
  stop(app: Loose = this.app): void {
    if (app !== this.app) return;
    this.app = null;
    this.history.stop();
  }

  /** Without callbacks it returns a promise, which is rejected if the navigation does not reach `to`. */
  push(to: RawLocation, onComplete?: OnComplete, onAbort?: OnAbort): Promise<Route> {
    return navigate(this, 'push', to, onComplete, onAbort);
  }

  replace(to: RawLocation, onComplete?: OnComplete, onAbort?: OnAbort): Promise<Route> {
    return navigate(this, 'replace', to, onComplete, onAbort);
  }

  go(steps: number): void {
    this.history.go(steps);
  }

  back(): void {
    this.go(-1);
  }

  forward(): void {
    this.go(1);
  }

  /** This and the next two return the function that removes the hook. */
  beforeEach(guard: NavigationGuard): () => void {
    return register(this.beforeHooks, guard);
  }

  beforeResolve(guard: NavigationGuard): () => void {
    return register(this.resolveHooks, guard);
  }

  afterEach(hook: (to: Route, from: Route) => unknown): () => void {
    return register(this.afterHooks, hook);
  }

  onReady(onComplete: OnComplete, onAbort?: OnAbort): void {
    this.history.onReady(onComplete, onAbort);
  }

  onError(listener: OnAbort): void {
    this.history.onError(listener);
  }

  match(to: RawLocation, current?: Route, redirectedFrom?: Location): Route {
    return this.matcher.match(to, current, redirectedFrom);
  }

  /** Where `to` leads, without going there. */
  resolve(to: RawLocation, current: Route = this.currentRoute, append?: boolean) {
    const location = resolveLocation(to, current, this.options, append);
    const route = this.match(location, current);
    const href = this.history.address.href(route.redirectedFrom || route.fullPath);
    return { location, route, href, normalizedTo: location, resolved: route };
  }

  getMatchedComponents(to: RawLocation | Route = this.currentRoute): Loose[] {
    const { matched } = typeof to === 'object' && 'matched' in to ? to : this.resolve(to).route;
    return matched.flatMap((record) => Object.values(record.components));
  }

  getRoutes(): RouteRecord[] {
    return this.matcher.getRoutes();
  }

  addRoute(parentNameOrRoute: string | RouteConfig, route?: RouteConfig): void {
    this.matcher.addRoute(parentNameOrRoute, route);
    this.rematch();
  }

  addRoutes(routes: RouteConfig[]): void {
    this.matcher.addRoutes(routes);
    this.rematch();
  }

  /** The address may now belong to a new route. */
  private rematch(): void {
    if (this.history.current !== START_LOCATION) this.history.transitionTo(this.history.getCurrentLocation());
  }
}

export const createRouter = (options?: RouterOptions): Router => new Router(options);
