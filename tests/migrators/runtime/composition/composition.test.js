// The composition functions against Vue's own.
import { Runtime } from '@v2r';
import * as ours from '@v2r/composition';
import * as theirs from 'vue';
import { expect, test } from 'vitest';
import { seeded, seeds, settle } from '../seeded.js';

async function expectSame(run) {
  const logOf = async (api, App) => {
    const log = [];
    await run(api, (...entry) => void log.push(JSON.stringify(entry)), App);
    return log;
  };
  const expected = await logOf(theirs, theirs.default);
  expect(expected).not.toEqual([]);
  expect(await logOf(ours, Runtime)).toEqual(expected);
}

test('every public export of Vue exists', () => {
  const forItsCompiler = ['mergeDefaults', 'useCssVars'];
  const onTheConstructor = ['default', 'module.exports', 'cid', ...Object.keys(Runtime)];
  const missing = Object.keys(theirs).filter((name) => !(name in ours) && !onTheConstructor.includes(name));
  expect(missing.sort()).toEqual(forItsCompiler);
});

test.each(seeds(60))('random watchers see random changes as in Vue (seed %i)', (seed) =>
  expectSame(async (api, note) => {
    const random = seeded(seed);
    const count = api.ref(0);
    const list = api.ref([{ n: 0 }]);
    const shallow = api.shallowRef({ n: 0 });
    const state = api.reactive({ n: 0, count, inner: { n: 0 }, raw: api.markRaw({ n: 0 }) });
    const top = api.shallowReactive({ n: 0, inner: { n: 0 } });
    const view = api.readonly(state);
    const { n } = api.toRefs(state);
    const odd = api.computed(() => (note('computed'), (count.value + n.value) % 2));
    const double = api.computed({ get: () => count.value * 2, set: (value) => (count.value = value / 2) });
    const sources = [
      count,
      list,
      shallow,
      state,
      top,
      n,
      odd,
      double,
      () => view.inner.n,
      () => state.inner,
      () => list.value.length,
    ];
    const changes = [
      () => count.value++,
      () => (count.value = 0),
      () => state.count++,
      () => n.value++,
      () => (double.value = 4),
      () => list.value.push({ n: 1 }),
      () => list.value[0].n++,
      () => (list.value = [{ n: 5 }]),
      () => shallow.value.n++,
      () => api.triggerRef(shallow),
      () => state.inner.n++,
      () => state.raw.n++,
      () => api.set(state.inner, 'extra', count.value),
      () => api.del(state.inner, 'extra'),
      () => top.inner.n++,
      () => top.n++,
      () => api.nextTick(() => note('tick', count.value)),
    ];
    const scope = api.effectScope();
    const read = (source) => (typeof source === 'function' ? source() : api.unref(source));
    function addWatcher(id) {
      const source = random.chance(0.3) ? [random.pick(sources), random.pick(sources)] : random.pick(sources);
      const options = {
        flush: random.pick(['pre', 'pre', 'post', 'sync']),
        deep: random.chance(0.2),
        immediate: random.chance(0.2),
      };
      const report = (onCleanup, ...values) => {
        note(id, ...values);
        if (id % 2) onCleanup(() => note('cleanup', id));
      };
      if (random.chance(0.3))
        return api.watchEffect((onCleanup) => report(onCleanup, [source].flat().map(read)), { flush: options.flush });
      return api.watch(source, (now, before, onCleanup) => report(onCleanup, now, before), options);
    }
    const stops = Array.from({ length: 6 }, (_, id) => (id < 3 ? scope.run(() => addWatcher(id)) : addWatcher(id)));
    scope.run(() => api.onScopeDispose(() => note('disposed')));
    for (let round = 0; round < 8; round++) {
      random.times(3, () => random.pick(changes)());
      if (random.chance(0.15)) random.pick([...stops, () => scope.stop()])();
      await api.nextTick();
      note('round', round);
    }
  }),
);

test('values are told apart as in Vue', () =>
  expectSame((api, note) => {
    const { computed, markRaw, reactive, readonly, ref, shallowReactive, shallowReadonly, shallowRef } = api;
    const values = [
      ...[
        1,
        null,
        {},
        ref({}),
        ref({}).value,
        shallowRef({}),
        shallowRef({}).value,
        reactive({}),
        reactive(markRaw({})),
      ],
      ...[
        shallowReactive({}),
        readonly({}),
        readonly(reactive({ a: {} })).a,
        shallowReadonly({ a: {} }),
        readonly(ref(1)),
      ],
      ...[computed(() => 1), computed({ get: () => 1, set() {} }), api.toRef({}, 'a', 2), api.proxyRefs({ a: ref(1) })],
    ];
    for (const value of values) {
      const answers = ['isRef', 'isReactive', 'isReadonly', 'isShallow', 'isProxy'].map((name) => api[name](value));
      note(answers, api.toRaw(value) === value, api.unref(value));
    }
  }));

test('an effect that writes what it reads does not wake itself', () =>
  expectSame(async ({ ref, watchEffect }, note) => {
    const count = ref(0);
    watchEffect(() => note(count.value++));
    count.value = 10;
    await settle();
  }));

test('hooks, injections and watchers of setup run in the order of Vue', () =>
  expectSame(async (api, note, App) => {
    const count = api.ref(0);
    const hooks = ['onBeforeMount', 'onMounted', 'onBeforeUpdate', 'onUpdated', 'onBeforeUnmount', 'onUnmounted'];
    const Child = {
      props: ['count'],
      setup(props) {
        const own = api.ref(0);
        const { proxy } = api.getCurrentInstance();
        api.provide('word', 'own');
        note(
          api.inject('word'),
          api.inject('absent', 1),
          api.inject('absent', () => 2, true),
          { ...api.useAttrs() },
        );
        for (const name of hooks) api[name](() => note(name));
        api.watch([own, () => props.count, count], (now) => note('pre', now));
        api.watchPostEffect(() => note('post', props.count, proxy.$el.textContent));
        api.onScopeDispose(() => note('disposed'));
        own.value++;
        return () => api.h('p', `count ${props.count}`);
      },
    };
    const root = new App({
      setup: () => api.provide('word', 'outer'),
      render: (h) =>
        h('div', [count.value < 2 ? h(Child, { props: { count: count.value }, attrs: { id: 'a' } }) : null]),
    }).$mount();
    for (let round = 0; round < 3; round++) {
      await settle();
      note('round', root.$el.textContent);
      count.value++;
    }
    await settle();
  }));

test('a component that fails to load is tried again', () =>
  expectSame(async (api, note, App) => {
    let calls = 0;
    const Late = api.defineAsyncComponent({
      loader: () => (++calls < 3 ? Promise.reject('busy') : Promise.resolve({ render: (h) => h('p', 'loaded') })),
      loadingComponent: { render: (h) => h('p', 'waiting') },
      delay: 0,
      onError: (error, retry, _fail, attempts) => (note(error.message, attempts), retry()),
    });
    const root = new App({ render: (h) => h('div', [h(Late)]) }).$mount();
    note(root.$el.textContent);
    await settle();
    note(root.$el.textContent);
  }));
