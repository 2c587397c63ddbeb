// Reactive data and the scheduler against Vue's: random trees of components under random changes.
import { Runtime } from '@v2r';
import Vue from 'vue';
import { expect, test } from 'vitest';
import { seeded, seeds, settle } from '../seeded.js';

const PATHS = ['a', 'b', 'sum', 'list', 'rows', 'map', 'map.x', 'given'];
const CHANGES = [
  (vm) => vm.a++,
  (vm) => (vm.b = vm.sum % 3),
  (vm, n) => (vm.b = n),
  (vm, n) => vm.list.push(n),
  (vm) => vm.list.shift(),
  (vm) => vm.list.sort(),
  (vm, n) => (vm.list[0] = n),
  (vm, n) => vm.$set(vm.list, 1, n),
  (vm) => (vm.list = vm.list.slice(1)),
  (vm) => vm.rows.at(-1).n++,
  (vm, n) => vm.rows.splice(0, 1, { n }),
  (vm, n) => vm.$set(vm.rows[0], 'extra', n),
  (vm, n) => (vm.map.x = n),
  (vm, n) => vm.$set(vm.map, 'x', n),
  (vm) => vm.$delete(vm.map, 'x'),
  (vm) => (vm.map = {}),
  (vm) => vm.$forceUpdate(),
];

function randomComponent(random, note, name, models) {
  const children =
    name.length < 3 ? random.times(2, (index) => randomComponent(random, note, name + index, models)) : [];
  const shown = random.times(3, () => random.pick(PATHS.slice(0, 6)));
  const hooks = ['created', 'mounted', 'beforeUpdate', 'updated', 'beforeDestroy', 'destroyed'].filter(() =>
    random.chance(0.5),
  );
  const watchers = random.times(3, () => {
    const path = random.pick(PATHS);
    const writes = path !== 'b' && path !== 'sum' && random.chance(0.3);
    function handler(now, before) {
      note(name, path, now, before);
      if (writes) this.b++;
    }
    return [path, { handler, deep: random.chance(0.3), immediate: random.chance(0.2) }];
  });
  const isConditional = random.chance(0.3);
  return {
    ...Object.fromEntries(hooks.map((hook) => [hook, () => note(name, hook)])),
    props: ['given'],
    data: () => ({ a: 0, b: 0, list: [2, 1], rows: [{ n: 0 }], map: {} }),
    computed: { sum: (vm) => vm.a + vm.b + (vm.given ?? 0) },
    watch: Object.fromEntries(watchers),
    beforeCreate() {
      models[name] = this;
    },
    render(h) {
      const inner = isConditional && this.a % 2 ? [] : children;
      const text = JSON.stringify(shown.map((key) => this[key]));
      return h('div', [text, ...inner.map((child, key) => h(child, { key, props: { given: this.a } }))]);
    },
  };
}

async function session(App, seed) {
  const random = seeded(seed);
  const log = [];
  const note = (...entry) => void log.push(JSON.stringify(entry));
  const models = {};
  const Top = randomComponent(random, note, 'c', models);
  const root = new App({ render: (h) => h('main', [h(Top)]) }).$mount();
  const look = (label) => note(label, root.$el.textContent);
  for (let round = 0; round < 6; round++) {
    await settle();
    look('settled');
    random.times(4, () => {
      if (random.chance(0.2)) App.nextTick(() => look('tick'));
      else random.pick(CHANGES)(models[random.pick(Object.keys(models).sort())], random.below(3));
    });
  }
  await settle();
  return log;
}

test.each(seeds(60))('watchers, hooks and renders keep the order of Vue (seed %i)', async (seed) => {
  const expected = await session(Vue, seed);
  expect(await session(Runtime, seed)).toEqual(expected);
});
