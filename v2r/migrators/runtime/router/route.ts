// Making and comparing route objects.
import { stringifyQuery } from './query';
import type { Location, Loose, Route, RouteRecord, RouterOptions } from './types';

function copy(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(copy);
  if (typeof value !== 'object' || value === null) return value;
  const result: Loose = {};
  for (const key in value) result[key] = copy(value[key]);
  return result;
}

function copyQuery(query: Location['query'] = {}): Route['query'] {
  try {
    return copy(query ?? {});
  } catch {
    return query; // it refers to itself
  }
}

const lineage = (record?: RouteRecord): RouteRecord[] => (record ? [...lineage(record.parent), record] : []);

export function createRoute(
  record: RouteRecord | undefined,
  location: Location,
  options: RouterOptions,
  redirectedFrom?: Location,
): Route {
  const stringify = options.stringifyQuery ?? stringifyQuery;
  const fullPathOf = ({ path, query, hash }: Location) => (path || '/') + stringify(query ?? {}) + (hash ?? '');
  return Object.freeze({
    name: location.name || (record ? record.name : null),
    meta: record?.meta ?? {},
    path: location.path || '/',
    hash: location.hash || '',
    query: copyQuery(location.query),
    params: location.params ?? {},
    fullPath: fullPathOf(location),
    matched: lineage(record),
    ...(redirectedFrom && { redirectedFrom: fullPathOf(redirectedFrom) }),
  });
}

/** The route before the first navigation ends. */
export const START_LOCATION: Route = createRoute(undefined, { path: '/' }, {});

/** Equal as they would be in a URL, where 1 and '1' are the same. */
function sameValue(a: Loose, b: Loose): boolean {
  if (a === undefined || a === null || b === undefined || b === null) return a === b;
  if (typeof a !== 'object' || typeof b !== 'object') return String(a) === String(b);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && sameValue(a[key], b[key]));
}

const withoutSlash = (path: string) => path.replace(/\/$/, '');

export function isSameRoute(a: Route, b: Route, pathOnly?: boolean): boolean {
  if (b === START_LOCATION) return a === b;
  if (withoutSlash(a.path) !== withoutSlash(b.path)) return false;
  return Boolean(pathOnly) || (a.hash === b.hash && sameValue(a.query, b.query));
}

/** Whether `current` is `target` or lies below it. */
export function isWithin(current: Route, target: Route): boolean {
  return (
    `${withoutSlash(current.path)}/`.startsWith(`${withoutSlash(target.path)}/`) &&
    (!target.hash || target.hash === current.hash) &&
    Object.keys(target.query).every((key) => key in current.query)
  );
}
