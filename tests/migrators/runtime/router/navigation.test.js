// Guards, failures and the address against vue-router itself.
import { observer } from '@v2r';
import Router from '@v2r/router';
import { registerView } from '@v2r/router/views';
import Vue from 'vue';
import VueRouter from 'vue-router';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seeded, seeds, settle } from '../seeded.js';

Vue.use(VueRouter);
beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const THEIRS = {
  Class: VueRouter,
  component: (options) => options,
  register: (record, model) => (record.instances.default = model),
  start(router) {
    const app = new Vue({ router });
    return () => app.$destroy();
  },
};
const OURS = {
  Class: Router,
  component: (options) => observer(() => null, options),
  register: (record, model) => registerView(record, 'default', model),
  start(router) {
    router.start({});
    return () => router.stop();
  },
};

const PLACES = [
  '/',
  '/a',
  '/a/1',
  '/a/2',
  '/a/2?q=1',
  '/b',
  '/b#part',
  '/lazy',
  '/called',
  '/old',
  '/alias/3',
  '/late',
];
const microtasks = async () => {
  for (let turn = 0; turn < 40; turn++) await null;
};

async function session({ Class, component, register, start }, seed, mode) {
  const random = seeded(seed);
  const log = [];
  let budget = 0;
  // vue-router loses the first entry of an abstract history if it comes by `replace`.
  const canReplace = () => mode !== 'abstract' || router.currentRoute !== Class.START_LOCATION;
  const guard = (name) =>
    function (to, from, next) {
      log.push(`${name} ${from.fullPath} > ${to.fullPath} ${this?.label ?? ''}`);
      const answers = [false, new Error('no'), '/b', { path: '/a/9', replace: canReplace() }, 'throw', true];
      const answer = random.chance(0.08) && budget-- > 0 ? random.pick(answers) : undefined;
      if (answer === 'throw') throw new Error('thrown');
      if (random.chance(0.15)) queueMicrotask(() => next(answer));
      else next(answer);
    };
  const page = (name) =>
    component({
      beforeRouteEnter: guard(`enter ${name}`),
      beforeRouteUpdate: guard(`update ${name}`),
      beforeRouteLeave: guard(`leave ${name}`),
    });
  const routes = [
    { path: '/', component: page('home') },
    { path: '/a', alias: '/alias', component: page('a'), children: [{ path: ':id', component: page('item') }] },
    { path: '/b', component: page('b'), beforeEnter: guard('record b') },
    { path: '/lazy', component: () => Promise.resolve({ __esModule: true, default: page('lazy') }) },
    { path: '/called', component: (resolve) => resolve(page('called')) },
    { path: '/old', redirect: '/a/1' },
  ];
  window.history.pushState(
    null,
    '',
    mode === 'hash' ? `/app/${random.pick(['', '#/a/1', '#b'])}` : `/app${random.pick(PLACES)}`,
  );
  const entries = window.history.length;
  const router = new Class({ mode, base: '/app/', routes });
  router.beforeEach(guard('each'));
  router.beforeResolve(guard('resolve'));
  router.afterEach((to, from) => {
    log.push(`after ${from.fullPath} > ${to.fullPath} at ${window.location.href}`);
    for (const record of to.matched) register(record, { label: record.path });
  });
  router.onError((error) => log.push(`error ${error.message}`));
  router.onReady(
    () => log.push('ready'),
    () => log.push('not ready'),
  );
  budget = 1;
  const stop = start(router);

  const navigate = (method) =>
    router[method](
      random.pick(PLACES),
      (route) => log.push(`done ${route.fullPath}`),
      (error) => log.push(`failed ${error.name} ${Class.isNavigationFailure(error) ? error.type : ''}`),
    );
  const steps = [
    () => navigate('push'),
    () => navigate('push'),
    () => navigate(canReplace() ? 'replace' : 'push'),
    () => [navigate('push'), navigate('push')],
    // An abstract history has no address for a new route to claim.
    () => mode === 'abstract' || router.addRoute({ path: '/late', component: page('late') }),
    async () => {
      if (mode === 'abstract') return router.go(random.pick([-1, -1, 1, -2]));
      if (window.history.length - entries < 3 || log.includes('back')) return;
      log.push('back');
      router.back();
      await new Promise((resolve) => window.addEventListener('popstate', resolve, { once: true }));
    },
  ];
  for (let step = 0; step < 12; step++) {
    await microtasks();
    log.push(`now ${router.currentRoute.fullPath} ${window.location.href} ${window.history.length - entries}`);
    budget = 2;
    const finished = random.pick(steps)();
    log.push(`at once ${router.currentRoute.fullPath}`);
    await finished;
  }
  await microtasks();
  stop();
  return log;
}

for (const mode of ['history', 'hash', 'abstract']) {
  test.each(seeds(40))(`random sessions in ${mode} mode match vue-router (seed %i)`, async (seed) => {
    expect(await session(OURS, seed, mode)).toEqual(await session(THEIRS, seed, mode));
  });
}

test.each([
  ['the saved position', (saved) => saved],
  ['a missing element', () => ({ selector: '#missing' })],
])('scrollBehavior gets the same calls and scrolls alike, going back to %s', async (_, back) => {
  const run = async ({ Class, start }) => {
    const log = [];
    window.history.pushState(null, '', '/');
    document.body.innerHTML = '<p id="1st"></p>';
    const scrollTo = (top) => Object.assign(window, { scrollY: top, pageYOffset: top });
    scrollTo(0);
    vi.spyOn(window, 'scrollTo').mockImplementation((...args) => log.push(args[0].top ?? args[1]));
    const router = new Class({
      mode: 'history',
      routes: [{ path: '*' }],
      scrollBehavior(to, from, saved) {
        log.push([to.fullPath, from.fullPath, saved]);
        if (saved) return back(saved);
        return to.hash ? Promise.resolve({ selector: to.hash, offset: { y: 10 } }) : { y: 0 };
      },
    });
    const stop = start(router);
    await settle();
    scrollTo(300);
    await router.push('/next#1st');
    await settle();
    scrollTo(50);
    router.back();
    await new Promise((resolve) => window.addEventListener('popstate', resolve, { once: true }));
    await settle();
    stop();
    return log;
  };
  const expected = await run(THEIRS);
  expect(expected).toContain(300);
  expect(await run(OURS)).toEqual(expected);
});

test.each(['/', '/shop/lists#', '/SHOP/lists?'])('a router that scrolls leaves the address %s as it is', async (address) => {
  const run = async ({ Class, start }) => {
    window.history.pushState(null, '', address);
    const stop = start(new Class({ mode: 'history', base: '/shop', routes: [{ path: '*' }], scrollBehavior() {} }));
    await settle();
    stop();
    return window.location.href.replace(window.location.origin, '');
  };
  expect([await run(THEIRS), await run(OURS)]).toEqual([address, address]);
});

test.each([
  ['3.1.6', 'auto'],
  ['3.2.0', 'manual'],
])('under %s, a router that scrolls leaves scroll restoration at %s', async (compat, expected) => {
  window.history.scrollRestoration = 'auto';
  const stop = OURS.start(new Router({ compat, mode: 'history', routes: [{ path: '*' }], scrollBehavior() {} }));
  await settle();
  stop();
  expect(window.history.scrollRestoration).toBe(expected);
});

test('apps can patch push and swap the matcher', async () => {
  class Patched extends Router {}
  Patched.prototype.push = function (to) {
    return Router.prototype.push.call(this, to).catch((error) => error.name);
  };
  const router = new Patched({ mode: 'abstract', routes: [{ path: '/secret', name: 'secret' }] });
  await router.push('/secret');
  expect(await router.push('/secret')).toBe('NavigationDuplicated');
  router.matcher = new Router({ mode: 'abstract' }).matcher;
  expect(router.resolve('/secret').route.matched).toEqual([]);
});

test('navigating draws no random numbers', () => {
  const random = vi.spyOn(Math, 'random');
  const router = new Router({ routes: [{ path: '*' }] });
  router.start({});
  router.push('/elsewhere');
  router.stop();
  expect(random).not.toHaveBeenCalled();
});
