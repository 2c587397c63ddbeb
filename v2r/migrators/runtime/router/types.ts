/* eslint-disable @typescript-eslint/no-explicit-any -- components, meta and params are the app's own */
import type { Pattern, PatternOptions } from './pattern';

/** A value whose type only the app knows. */
export type Loose = any;

export type Dictionary<T> = Record<string, T>;
export type Query = Dictionary<Loose>;
export type RouterMode = 'hash' | 'history' | 'abstract';
export type RouteMeta = Record<string | number | symbol, Loose>;

export interface Location {
  name?: string | null;
  path?: string;
  hash?: string;
  query?: Query;
  params?: Dictionary<Loose>;
  append?: boolean;
  replace?: boolean;
}
export type RawLocation = string | Location;

/** Where the app is, or is going. It is frozen; each navigation makes a new one. */
export interface Route {
  name?: string | null;
  path: string;
  hash: string;
  query: Query;
  params: Dictionary<string>;
  fullPath: string;
  /** The matching record, preceded by its parents. */
  matched: RouteRecord[];
  meta: Loose;
  redirectedFrom?: string;
}

export type NavigationGuardNext<V = Loose> = (
  to?: RawLocation | false | Error | ((model: V) => unknown) | void,
) => void;
export type NavigationGuard<V = Loose> = (to: Route, from: Route, next: NavigationGuardNext<V>) => unknown;
export type Loader = (args: { params: Route['params']; request: Request }) => unknown;
export type RedirectOption = RawLocation | ((to: Route) => RawLocation);
export type RouteProps = boolean | object | ((route: Route) => object);

/** An entry of the route table. */
export interface RouteConfig {
  path: string;
  name?: string;
  component?: Loose;
  components?: Dictionary<Loose>;
  children?: RouteConfig[];
  redirect?: RedirectOption;
  alias?: string | string[];
  meta?: Loose;
  props?: RouteProps;
  beforeEnter?: NavigationGuard;
  /** As in React Router. `useLoaderData` gives the route's component its result. */
  loader?: Loader;
  caseSensitive?: boolean;
  pathToRegexpOptions?: PatternOptions;
}

/** A route table entry with its full path, and what the router knows about it while the app runs. */
export interface RouteRecord {
  path: string;
  pattern: Pattern;
  regex: RegExp;
  name?: string;
  parent?: RouteRecord;
  alias: string[];
  /** On the record of an alias, the path that it stands for. */
  matchAs?: string;
  redirect?: RedirectOption;
  beforeEnter?: NavigationGuard;
  loader?: Loader;
  meta: RouteMeta;
  /** This and the following are keyed by the view's name. */
  components: Dictionary<Loose>;
  props: Dictionary<RouteProps | undefined>;
  instances: Dictionary<Loose>;
  enteredCbs: Dictionary<((model: Loose) => unknown)[] | undefined>;
}

export interface Position {
  x: number;
  y: number;
}
export type ScrollTarget = Partial<Position> & {
  selector?: string;
  offset?: Partial<Position>;
  behavior?: ScrollBehavior;
};
type Scrolled = ScrollTarget | false | null | undefined | void;

export interface RouterOptions {
  routes?: RouteConfig[];
  mode?: RouterMode;
  base?: string;
  fallback?: boolean;
  linkActiveClass?: string;
  linkExactActiveClass?: string;
  parseQuery?: (query: string) => Query;
  stringifyQuery?: (query: Query) => string;
  scrollBehavior?: (to: Route, from: Route, saved: Position | null | undefined) => Scrolled | Promise<Scrolled>;
  /** The vue-router release that the app was written for, such as `'3.0.6'`. The default is the last, 3.6. */
  compat?: string;
}

// The names that vue-router gives to these types.
export type RouteRecordPublic = RouteRecord;
export type PathToRegexpOptions = PatternOptions;
