// The route table. The first record that matches wins; children precede their parent and `*` comes last.
import { supports } from './compat';
import { collapseSlashes, markResolved, resolveLocation, resolvePath } from './location';
import { Pattern } from './pattern';
import { decode } from './query';
import { createRoute } from './route';
import type { Location, RawLocation, Route, RouteConfig, RouteRecord, RouterOptions } from './types';

function createRecord(config: RouteConfig, parent?: RouteRecord, matchAs?: string): RouteRecord {
  const options = { ...config.pathToRegexpOptions };
  if (typeof config.caseSensitive === 'boolean') options.sensitive = config.caseSensitive;
  const own = options.strict ? config.path : config.path.replace(/\/$/, '');
  const path = parent && !own.startsWith('/') ? collapseSlashes(`${parent.path}/${own}`) : own;
  const pattern = new Pattern(path, options);
  const props = config.props ?? undefined;
  return {
    path,
    pattern,
    regex: Object.assign(pattern.regex, { keys: pattern.parameters }),
    components: config.components || { default: config.component },
    alias: config.alias ? [config.alias].flat() : [],
    instances: {},
    enteredCbs: {},
    name: config.name,
    parent,
    matchAs,
    redirect: config.redirect,
    beforeEnter: config.beforeEnter,
    ...(config.loader && { loader: config.loader }),
    meta: config.meta || {},
    props: props === undefined ? {} : config.components ? (props as RouteRecord['props']) : { default: props },
  };
}

export class Matcher {
  private readonly byPath = new Map<string, RouteRecord>();
  private readonly byName = new Map<string, RouteRecord>();
  private readonly options: RouterOptions;

  constructor(options: RouterOptions) {
    this.options = options;
    this.addRoutes(options.routes ?? []);
  }

  addRoutes(configs: RouteConfig[]): void {
    configs.forEach((config) => this.add(config));
  }

  addRoute(parentOrConfig: string | RouteConfig, child?: RouteConfig): void {
    if (typeof parentOrConfig === 'object') return this.add(parentOrConfig);
    const parent = this.byName.get(parentOrConfig);
    this.add(child!, parent);
    for (const path of parent?.alias ?? []) this.add({ path, children: [child!] }, parent);
  }

  /** The records in the order in which they are tried. */
  getRoutes(): RouteRecord[] {
    const records = [...this.byPath.values()];
    return [...records.filter(({ path }) => path !== '*'), ...records.filter(({ path }) => path === '*')];
  }

  match(raw: RawLocation, current?: Route, redirectedFrom?: Location): Route {
    const location = resolveLocation(raw, current, this.options);
    const record = location.name ? this.findByName(location, current) : this.findByPath(location);
    return this.routeFor(record, location, redirectedFrom);
  }

  private add(config: RouteConfig, parent?: RouteRecord, matchAs?: string): void {
    const record = createRecord(config, parent, matchAs);
    for (const child of config.children || []) {
      this.add(child, record, matchAs && collapseSlashes(`${matchAs}/${child.path}`));
    }
    if (!this.byPath.has(record.path)) this.byPath.set(record.path, record);
    for (const path of config.alias === undefined ? [] : [config.alias].flat()) {
      this.add({ path, children: config.children }, parent, record.path || '/');
    }
    if (config.name && !this.byName.has(config.name)) this.byName.set(config.name, record);
  }

  /** Fills in the location's path. Required parameters that it lacks come from the current route. */
  private findByName(location: Location, current?: Route): RouteRecord | undefined {
    const record = this.byName.get(location.name!);
    if (!record) return undefined;
    const params = (location.params = typeof location.params === 'object' ? (location.params ?? {}) : {});
    for (const { name, optional } of record.pattern.parameters) {
      if (!optional && !(name in params) && current && name in current.params) params[name] = current.params[name];
    }
    location.path = record.pattern.fill(params);
    return record;
  }

  /** Fills in the location's parameters. */
  private findByPath(location: Location): RouteRecord | undefined {
    const { path } = location;
    if (!path) return undefined;
    const params: Route['params'] = (location.params = {});
    const record = this.getRoutes().find(({ regex }) => regex.test(path));
    const values = record?.regex.exec(path)?.slice(1) ?? [];
    const firstUnnamed = supports(this.options, 'pathMatchParam') ? 'pathMatch' : 0;
    record?.pattern.parameters.forEach(({ name }, index) => {
      params[name || firstUnnamed] = values[index] && decode(values[index]);
    });
    return record;
  }

  private routeFor(record: RouteRecord | undefined, location: Location, redirectedFrom?: Location): Route {
    if (record?.redirect) return this.follow(record, redirectedFrom ?? location);
    if (record?.matchAs) {
      const original = this.match(markResolved({ path: new Pattern(record.matchAs).fill(location.params) }));
      location.params = original.params;
      return this.routeFor(original.matched.at(-1), location);
    }
    return createRoute(record, location, this.options, record && redirectedFrom);
  }

  /** A redirect keeps the query, hash and parameters that it does not give itself. */
  private follow(record: RouteRecord, from: Location): Route {
    const { redirect } = record;
    const raw = typeof redirect === 'function' ? redirect(createRoute(record, from, this.options)) : redirect;
    const target: Location = typeof raw === 'string' ? { path: raw } : { ...raw };
    const { name, path, query, hash, params } = { query: from.query, hash: from.hash, params: from.params, ...target };
    if (name) return this.match(markResolved({ name, query, hash, params }), undefined, from);
    if (!path) return createRoute(undefined, from, this.options);
    const filled = new Pattern(resolvePath(path, record.parent?.path ?? '/', true)).fill(params);
    return this.match(markResolved({ path: filled, query, hash }), undefined, from);
  }
}
