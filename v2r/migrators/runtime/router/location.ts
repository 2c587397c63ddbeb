// Turns what an app passes to `push` or `to` into an absolute location.
import { supports } from './compat';
import { Pattern } from './pattern';
import { parseQuery } from './query';
import type { Location, Query, RawLocation, Route, RouterOptions } from './types';

/** Locations that are absolute already. Resolving one again would apply `append` twice. */
const resolved = new WeakSet<Location>();

export function markResolved(location: Location): Location {
  resolved.add(location);
  return location;
}

export const collapseSlashes = (path: string): string => path.replace(/\/(\s*\/)+/g, '/');

/** Resolves `path` like a link on the page `base`. With `append`, `base` counts as a folder. */
export function resolvePath(path: string, base: string, append?: boolean): string {
  if (path.startsWith('/')) return path;
  if (/^[?#]/.test(path)) return base + path;
  const segments = base.split('/');
  if (!append || segments.at(-1) === '') segments.pop();
  for (const segment of path.split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return (segments[0] === '' ? segments : ['', ...segments]).join('/');
}

function readQuery(text: string, extra: Query | undefined, options: RouterOptions): Query {
  let query: Query;
  try {
    query = (options.parseQuery ?? parseQuery)(text);
  } catch {
    query = {};
  }
  const keeps = (value: unknown) => value === undefined || typeof value === 'object';
  const cast = (value: unknown) => (keeps(value) || !supports(options, 'queryAsStrings') ? value : String(value));
  for (const key in extra) query[key] = Array.isArray(extra[key]) ? extra[key].map(cast) : cast(extra[key]);
  return query;
}

/** The current route with other parameters. */
function withParams(location: Location, current: Route): Location {
  const params = { ...current.params, ...location.params };
  if (current.name) return { ...location, name: current.name, params };
  const record = current.matched.at(-1);
  return record ? { ...location, path: new Pattern(record.path).fill(params) } : { ...location };
}

export function resolveLocation(
  raw: RawLocation,
  current: Route | undefined,
  options: RouterOptions,
  append?: boolean,
): Location {
  const location = typeof raw === 'string' ? { path: raw } : raw;
  if (resolved.has(location)) return location;
  if (location.name) return { ...location, ...(location.params && { params: { ...location.params } }) };
  if (!location.path && location.params && current) return markResolved(withParams(location, current));

  const [, path, search = '', fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(location.path || '')!;
  const base = current?.path || '/';
  const hash = location.hash || fragment;
  return markResolved({
    path: path ? resolvePath(path, base, append || location.append) : base,
    query: readQuery(search, location.query, options),
    hash: hash && !hash.startsWith('#') ? `#${hash}` : hash,
  });
}
