// What the running Vue app knows about itself: its routes, the page's components, their handlers.
import { clock } from './clock.js';
import { everything, isVisible } from './elements.js';
import { isEndless, SHORT_TIMER } from './settle.js';

const instances = () => everything().flatMap((element) => element.__vue__ ?? []);
function findRouter() {
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const router = walker.currentNode.__vue__?.$router;
    if (router) return router;
  }
  return undefined;
}

const rootInstances = () => [...new Set(instances().map((vm) => vm.$root))];
const descendantsOf = (vm) => (vm.$children ?? []).flatMap((child) => [child, ...descendantsOf(child)]);

export function componentNumbers() {
  const all = rootInstances().flatMap((root) => [root, ...descendantsOf(root)]);
  return all.map((vm) => vm._uid).filter(Number.isInteger);
}

const prefixOf = (router) => {
  const base = router.history.base ?? '';
  return router.mode === 'hash' ? `${location.pathname}#` : base;
};

function resolve(router, href) {
  const url = new URL(href, location.href);
  const address = url.href.replace(url.origin, '');
  if (url.origin !== location.origin) return null;
  // Links start with the router's base, even where the page was opened without it.
  const homes = [location.pathname, `${router.history.base ?? ''}/`];
  if (router.mode === 'hash' && homes.includes(url.pathname))
    return router.match(url.hash.slice(1) || '/');
  return address.startsWith(prefixOf(router))
    ? router.match(address.slice(prefixOf(router).length) || '/')
    : null;
}

// A default child's path is its parent's, with a slash at the end.
const pathOf = (record) => record.path.replace(/\/$/, '') || '/';
const patternOf = (route) => (route?.matched.length ? pathOf(route.matched.at(-1)) : null);

/** The pattern of the route that a URL leads to, or its path in an app without a router. */
export function routeOf(href, router = findRouter()) {
  if (!URL.canParse(href, location.href)) return null;
  if (router) return patternOf(resolve(router, href));
  const url = new URL(href, location.href);
  return url.origin === location.origin ? url.pathname : null;
}

export function currentRoute() {
  const router = findRouter();
  return router ? patternOf(router.currentRoute) : location.pathname;
}

function declaredRoutes(routes, parent) {
  return routes.flatMap((route) => {
    const isWhole = route.path.startsWith('/') || !parent?.path;
    const path = isWhole ? route.path : `${parent.path.replace(/\/$/, '')}/${route.path}`;
    const record = { ...route, path, parent };
    return [record, ...declaredRoutes(route.children ?? [], record)];
  });
}

/** The component of a route's outermost parent. */
const layoutOf = ({ parent }) => parent && (layoutOf(parent) ?? parent.components?.default ?? parent.component);

const added = [];
export const addedRoutes = (routes) => void (Array.isArray(routes) && added.push(...routes));

export function survey() {
  const router = findRouter();
  if (!router) return {};
  const records = router.getRoutes?.() ?? declaredRoutes([...(router.options.routes ?? []), ...added]);
  const anchors = [...document.querySelectorAll('a[href]')].map((anchor) =>
    anchor.getAttribute('href'),
  );
  const routerLinks = instances().filter(
    (vm) => vm.$options.props?.to && vm.$options.props.exact && vm.to,
  );
  const links = [
    ...anchors,
    ...routerLinks.map((vm) => router.resolve(vm.to, vm.$route, vm.append).href),
  ]
    .filter((href) => routeOf(href, router))
    .map((href) => ({
      url: new URL(href, location.href).href.replace(location.origin, ''),
      route: routeOf(href, router),
    }));
  const here = layoutOf(router.currentRoute.matched.at(-1) ?? {});
  return {
    route: currentRoute(),
    mode: router.mode,
    prefix: prefixOf(router),
    links,
    routes: records
      .filter((record) => !record.matchAs)
      .map((record) => ({
        path: record.path || '/',
        name: typeof record.name === 'string' ? record.name : null,
        redirects: Boolean(record.redirect),
        shares_layout: layoutOf(record) === here,
        has_component: Object.values(record.components ?? { only: record.component }).some(Boolean),
      })),
  };
}

/** The matched records that make up the page: the last, and parents whose own URL shows it. */
function pageRecords() {
  const { matched = [], redirectedFrom } = findRouter()?.currentRoute ?? {};
  const bare = (record) => record.path.replace(/\/$/, '');
  return matched.filter((record) => [bare(matched.at(-1)), redirectedFrom].includes(bare(record)));
}

const viewsOf = (record) => Object.values(record?.instances ?? {}).filter(Boolean);
const isFunctional = (record) =>
  Object.values(record.components).some((each) => (each?.options ?? each)?.functional);

/** The elements of the page's innermost component, or of its outermost. */
export function pageRoots(depth = -1) {
  const record = pageRecords().at(depth);
  if (!record || isFunctional(record)) return [document.body];
  return viewsOf(record)
    .map((vm) => vm.$el)
    .filter((root) => root instanceof Element && root.isConnected);
}

/** The values of the page's own data, and of its computed properties as they were last read. */
export function pageValues() {
  const record = pageRecords().at(-1);
  const views = record && !isFunctional(record) ? viewsOf(record) : [];
  return views.flatMap((vm) => [
    ...Object.values(vm._data ?? {}),
    ...Object.values(vm._computedWatchers ?? {}).map((watcher) => watcher.value),
  ]);
}

// The keys that the app has looked for in vain tell which login it wants.
const missed = new Map();
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  const value = getItem.call(this, key);
  if (value === null) missed.set(String(key), this === localStorage ? 'storage' : 'session_storage');
  return value;
};

const PICTURES = 'img, svg, canvas, video, iframe, input, textarea, select, button';
const SPINNERS = '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), [class*=loading-mask]';

/** A bar's stripes may move while it shows a figure. A full bar is the usual sign of waiting. */
function stripesAShare({ effect }) {
  const { width } = effect.target.style;
  const moved = effect.getKeyframes().flatMap(Object.keys);
  return (
    effect.target.matches('[class*=progress]') &&
    width.endsWith('%') &&
    parseFloat(width) < 100 &&
    moved.some((name) => name.startsWith('backgroundPosition'))
  );
}

export function standing(requested) {
  const router = findRouter();
  const roots = pageRoots().filter(Boolean);
  const shown = roots.flatMap((root) => [root, ...everything(root)]).filter(isVisible);
  const area = (element) =>
    element.getBoundingClientRect().width * element.getBoundingClientRect().height;
  const turning = document
    .getAnimations()
    .filter((animation) => isEndless(animation) && !stripesAShare(animation))
    .map((animation) => animation.effect.target);
  const spinners = shown.filter(
    (element) => element.matches(SPINNERS) || turning.includes(element),
  );
  const masks = everything().filter((element) => element.matches(SPINNERS) && isVisible(element));
  const wanted = router && resolve(router, requested);
  return {
    url: location.href.replace(location.origin, ''),
    has_router: Boolean(router),
    wanted: router ? patternOf(wanted) : new URL(requested, location.href).pathname,
    stayed: (wanted?.matched ?? []).every(
      (record, depth) => router.currentRoute.matched[depth]?.path === record.path,
    ),
    declared_redirect: Boolean(wanted?.redirectedFrom),
    matched: router
      ? router.currentRoute.matched.map(pathOf)
      : [location.pathname],
    asks_password: [...document.querySelectorAll('input[type=password]')].some(isVisible),
    missed: [...missed].map(([key, section]) => [section, key.toWellFormed()]),
    rendered: roots.length > 0,
    text: shown.length
      ? roots
          .map((root) => root.innerText ?? root.textContent)
          .join(' ')
          .trim()
          .toWellFormed()
      : '',
    pictures: shown.filter(
      (each) => each.matches(PICTURES) || getComputedStyle(each).backgroundImage !== 'none',
    ).length,
    spinning: spinners.length > 0,
    masked: masks.some(
      (mask) => area(mask) > 0.6 * Math.min(Math.max(...roots.map(area)), innerWidth * innerHeight),
    ),
    overlay: Boolean(
      document.querySelector('vite-error-overlay, #webpack-dev-server-client-overlay'),
    ),
    waiting: clock.timers().some((timer) => timer.repeats || timer.wait > SHORT_TIMER),
  };
}

let sourceWords;
/** A built library has no mark, but minifiers keep its members' names. See explore/own_code.py. */
function isStrangerToTheSource({ methods, computed, props }) {
  if (!window.__v2rWords) return false;
  sourceWords ??= new Set(window.__v2rWords.split(' '));
  const names = Object.keys({ ...methods, ...computed, ...props }).filter((name) => /\D/.test(name));
  const unknown = names.filter((name) => !sourceWords.has(name.toLowerCase()));
  return unknown.length > Math.min(names.length / 4, 2);
}

const isMarked = (options) => /^packages\/|node_modules/.test(options.__file ?? '') || options.install;
const isPackaged = (options) => isMarked(options) || isStrangerToTheSource(options);

/** The functions of the page's component and of those it registers, each with its role. */
export function ownCode() {
  const found = [];
  const seen = new Set();
  const isMapped = (code) => code.vuex || /\$store\b.*\.apply\(/s.test(code);

  function visit(definition, component, isPart) {
    const loaded = definition?.resolved ?? definition;
    const options = loaded?.extendOptions ?? loaded;
    if (!options || typeof options !== 'object' || seen.has(options)) return;
    if (isPart ? isMarked(options) : isPackaged(options) || !options._compiled) return;
    seen.add(options);
    const add = (name, value) => {
      for (const code of [value, value?.get, value?.set, value?.handler].flat()) {
        if (typeof code === 'function' && !isMapped(code))
          found.push({ component, name, code: String(code).toWellFormed() });
      }
    };
    for (const group of ['methods', 'computed', 'watch', 'filters']) {
      for (const [name, value] of Object.entries(options[group] ?? {})) add(name, value);
    }
    for (const [name, value] of Object.entries(options)) {
      const runsOnThePage =
        /^(render|setup|data|created|mounted|updated|(de)?activated|destroyed|before(Mount|Update|Destroy|Route\w+))$/;
      if (runsOnThePage.test(name)) add(name, value);
    }
    if (typeof options.template === 'string') found.push({ component, name: 'render', code: options.template.toWellFormed() });
    for (const part of [options.extends, ...(options.mixins ?? [])]) visit(part, component, true);
    for (const [name, child] of Object.entries(options.components ?? {})) visit(child, name, false);
  }

  const records = pageRecords();
  const views = records.length ? records.flatMap(viewsOf) : instances().slice(0, 1);
  for (const vm of views)
    visit(vm.constructor.extendOptions ?? vm.$options, vm.$options.name ?? 'page', true);
  // Those that are registered for the whole app, or loaded lazily.
  for (const vm of window.__v2rWords && records.length ? views.flatMap(descendantsOf) : [])
    if (!isLibrary(vm)) visit(vm.constructor.extendOptions, vm.$vnode?.tag ?? '', false);
  return found;
}

function isLibrary(vm) {
  if (!vm) return true;
  const options = vm.constructor.extendOptions ?? vm.$options;
  const isForeign = vm.$vnode?.data?.routerView ? isMarked : isPackaged;
  if (isForeign(options) || /^(v-|router-?link)/i.test(options.name ?? '')) return true;
  const creator = vm.$vnode?.context;
  return Boolean(creator) && !vm.$vnode.data?.routerView && isLibrary(creator);
}

const writtenAs = new WeakMap();
function textOfHandler(code) {
  if (typeof code !== 'function') return '';
  if (!writtenAs.has(code)) writtenAs.set(code, `${code.name} ${code}`);
  return writtenAs.get(code);
}

/**
 * For each element, what the app's own templates wrote: `direct` handlers by event, and those of
 * the nearest `owner`, which may be a library's component around the element. Its `v-model` too.
 */
export function originsByElement() {
  const found = new Map();
  const libraries = new Map();
  const isForeign = (vm) => libraries.get(vm) ?? libraries.set(vm, isLibrary(vm)).get(vm);
  const sourceOf = (listener) => [listener?.fns ?? listener].flat().map(textOfHandler).join();
  const sources = (listeners) =>
    Object.fromEntries(
      Object.entries(listeners ?? {}).map(([type, each]) => [type, sourceOf(each)]),
    );
  function bindingOf({ data, context }) {
    const directive = (...names) => data?.directives?.find(({ name }) => names.includes(name));
    const model = data?.model ?? directive('model');
    const validation = directive('validate', 'decorator')?.value;
    const isNumeric = model?.modifiers?.number || /\._n\(/.test(textOfHandler(model?.callback));
    return model || validation ? { model: model?.expression, context, validation, isNumeric } : null;
  }
  function visit(vnode, instance, outer, outerBinding) {
    if (!vnode) return;
    const authored = !isForeign(vnode.context);
    const direct = authored ? sources(vnode.data?.on) : {};
    const written = authored ? { ...sources(vnode.componentOptions?.listeners), ...direct } : {};
    const owner = Object.keys(written).length ? written : outer;
    const binding = (authored && bindingOf(vnode)) || outerBinding;
    if (vnode.tag)
      found.set(vnode.elm, {
        direct: { ...found.get(vnode.elm)?.direct, ...direct },
        owner,
        library: !authored,
        instance,
        ...binding,
      });
    const inner = vnode.componentInstance;
    visit(inner?._vnode, inner, owner, binding);
    vnode.children?.forEach((child) => visit(child, instance, owner, binding));
  }
  for (const root of rootInstances()) visit(root._vnode, root, {}, null);
  return found;
}

let commits = null;
/** What the app may remember of the page once it has been left. */
export function memoryOfPage() {
  const views = pageRecords().flatMap(viewsOf);
  if (commits === null && views[0]?.$store?.subscribe) {
    commits = 0;
    views[0].$store.subscribe(() => commits++);
  }
  return { kept_alive: views.some((vm) => vm.$vnode?.data?.keepAlive), commits: commits ?? 0 };
}

/** The store's actions and mutations, in the form of `ownCode`. */
export function storeCode() {
  function within(module) {
    const { actions, mutations } = module?._rawModule ?? {};
    const own = [mutations, actions]
      .flatMap((group) => Object.entries(group ?? {}))
      .map(([name, each]) => ({ component: 'store', name, code: String(each?.handler ?? each).toWellFormed() }));
    return [...own, ...Object.values(module?._children ?? {}).flatMap(within)];
  }
  return within(instances()[0]?.$store?._modules?.root);
}
