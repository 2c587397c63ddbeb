// Route tables and locations against vue-router itself.
import Router from '@v2r/router';
import { linkState } from '@v2r/router/links';
import Vue from 'vue';
import VueRouter from 'vue-router';
import { beforeEach, expect, test, vi } from 'vitest';
import { seeded, seeds } from '../seeded.js';

Vue.use(VueRouter);
beforeEach(() => vi.spyOn(console, 'warn').mockImplementation(() => {}));

const PATTERNS = [
  'a',
  'b',
  'B',
  ':id',
  ':id?',
  ':n(\\d+)',
  ':rest*',
  ':more+',
  '(x|y)',
  'f-*',
  ':file.:ext?',
  ':p?-z',
  'a\\:b',
];
const SEGMENTS = [
  'a',
  'a',
  'b',
  'B',
  '12',
  'x',
  'f-1',
  'r.txt',
  'q-z',
  '%E4%B8%AD',
  '中',
  '100%',
  'a:b',
  '..',
  '.',
  '',
];
const ENDINGS = ['', '', '', '/', '?a=1&a=2&b', '?q=x+y%26&e=&=v', '#top', '?a=(1),*#h?x'];
const NAMES = ['one', 'two', 'three', 'four'];

function randomRoutes(random, depth = 0) {
  const path = () => (depth && random.chance(0.8) ? '' : '/') + random.times(2, () => random.pick(PATTERNS)).join('/');
  return random.times(depth ? 2 : 7, (index) => ({
    path: !depth && random.chance(0.08) ? '*' : path(),
    name: random.chance(0.5) ? random.pick(NAMES) : undefined,
    meta: { index, depth },
    ...(random.chance(0.1) && { caseSensitive: true }),
    ...(random.chance(0.1) && { pathToRegexpOptions: random.pick([{ strict: true }, { end: false }]) }),
    ...(random.chance(0.15) && { alias: random.pick(['/other', ['/o/:id', 'rel']]) }),
    ...(random.chance(0.15) && {
      redirect: random.pick([
        '/end/:id?',
        '/end?k=v',
        { name: 'end', query: { r: 1 } },
        (to) => `/end/${to.path.length}`,
      ]),
    }),
    ...(depth < 2 && random.chance(0.4) && { children: randomRoutes(random, depth + 1) }),
  }));
}

function randomLocation(random) {
  const path = (random.chance(0.8) ? '/' : '') + random.times(3, () => random.pick(SEGMENTS)).join('/');
  const params = random.pick([
    { id: 7 },
    { id: 'a/b', n: '3' },
    { rest: ['p', 'q'], more: 'm' },
    { pathMatch: 'x' },
    {},
  ]);
  const query = random.pick([{ n: 1, no: undefined, nil: null }, { list: [1, null, 'é'] }, {}]);
  return random.pick([
    path + random.pick(ENDINGS),
    path + random.pick(ENDINGS),
    { path: path + random.pick(ENDINGS), query, hash: random.pick(['h', '#h', '']) },
    { path, append: true },
    { name: random.pick(NAMES), params, query },
    { params },
    { query },
  ]);
}

function describeResolution({ route, href }) {
  return { ...route, href, matched: route.matched.map(({ path, meta }) => [path, meta]) };
}

function attempt(run) {
  try {
    return run();
  } catch (error) {
    return error.name; // an alias can lead back to itself
  }
}

test.each(seeds(150))('random tables resolve as in vue-router (seed %i)', (seed) => {
  const resolveAll = (Class) => {
    const random = seeded(seed);
    const routes = [{ path: '/end/:id?', name: 'end' }, ...randomRoutes(random)];
    const router = new Class({ routes, mode: random.pick(['hash', 'history']), base: random.pick(['/', 'app/']) });
    router.addRoute(random.pick(NAMES), { path: 'added' });
    let current = router.currentRoute;
    const results = seeds(25).map(() =>
      attempt(() => {
        const resolution = router.resolve(randomLocation(random), current);
        current = resolution.route;
        return describeResolution(resolution);
      }),
    );
    return [router.getRoutes().map(({ path }) => path), results];
  };
  expect(resolveAll(Router)).toEqual(resolveAll(VueRouter));
});

test.each(seeds(20))('links are active as in vue-router (seed %i)', (seed) => {
  const random = seeded(seed);
  const routes = [{ path: '/old', redirect: '/a' }, { path: '/a/:id?', name: 'one' }, { path: '*' }];
  const places = ['/', '/a', '/a/', '/a/1', '/ab', '/old', '/a?x=1', '/a?x=2#h', '/a#h', { name: 'one' }, '1'];
  const [theirs, router] = [VueRouter, Router].map((Class) => new Class({ routes, mode: 'abstract' }));
  const here = random.pick(places);
  theirs.push(here);
  router.push(here);
  for (const to of places) {
    const props = { to, exact: random.chance(0.3), exactPath: random.chance(0.2), append: random.chance(0.3) };
    let expected;
    const scopedSlots = { default: (state) => void (expected = state) };
    new Vue({
      router: theirs,
      render: (h) => h('router-link', { props: { ...props, custom: true }, scopedSlots }),
    }).$mount();
    const { href, isActive, isExactActive } = linkState(router, props);
    expect(expected).toMatchObject({ href, isActive, isExactActive });
  }
});

test('an app written for an older release keeps what that release did', () => {
  const router = new Router({ compat: '3.0.1', mode: 'abstract', routes: [{ path: '*' }] });
  expect(router.push({ path: '/x', query: { id: 1 } })).toBeUndefined();
  expect(router.currentRoute).toMatchObject({ params: { 0: '/x' }, query: { id: 1 } });
});

test.each([
  ['3.3.3', 'first'],
  ['3.3.4', 'second'],
])('under %s, going to another record of the same path ends at the %s', async (compat, name) => {
  const routes = ['first', 'second'].map((each) => ({ name: each, path: '/same' }));
  const router = new Router({ compat, mode: 'abstract', routes });
  await router.push({ name: 'first' });
  await router.push({ name: 'second' }).catch(() => {});
  expect(router.currentRoute.name).toBe(name);
});
