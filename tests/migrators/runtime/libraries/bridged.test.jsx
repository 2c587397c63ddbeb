import { mountApp, Runtime, toComponent } from '@v2r';
import { fromVue, installVuePlugin, keptAsVue } from '@v2r/bridge';
import { twinOf } from '@v2r/bridge/reactivity';
import Router, { RouterView } from '@v2r/router';
import { mapState, Store } from '@v2r/store';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import Vue from 'vue';
import { MIGRATED, page } from './sides.js';

Object.assign(Vue.config, { productionTip: false, devtools: false });
const readers = (ours) => ours.readers.size + twinOf(ours).subs.filter(Boolean).length;
const countReaders = (appData, list) => [readers(appData), readers(twinOf(list.__ob__.dep))];
Object.assign(MIGRATED, { Vue, library: fromVue, use: installVuePlugin, countReaders });
await import('./features.js');
await import('./trees.js');
await import('./react.jsx');

test('a component that stays Vue uses React children, global mixins and the store, and guards its route', async () => {
  Runtime.mixin({ methods: { shout: (text) => text.toUpperCase() } });
  const Badge = toComponent({
    props: ['text'],
    methods: { describe: () => 'a badge' },
    render(h) {
      return h('b', this.text);
    },
  });
  let described;
  const Kept = keptAsVue({
    components: { Badge },
    computed: mapState(['name']),
    beforeRouteLeave(_to, _from, next) {
      described = this.$refs.badge.describe();
      next(false);
    },
    render(h) {
      return h('p', [h('badge', { ref: 'badge', attrs: { text: this.shout(this.name) } })]);
    },
  });
  const router = new Router({ mode: 'abstract', routes: [{ path: '/', component: Kept }] });
  await router.push('/');
  mountApp(
    <StrictMode>
      <RouterView />
    </StrictMode>,
    '#app',
    { router, store: new Store({ state: { name: 'fern' } }) },
  );
  await expect(router.push('/away')).rejects.toThrow('aborted');
  expect([page(), described]).toEqual(['<body><p><b>FERN</b></p></body>', 'a badge']);
});

test('what a plugin puts on Vue itself is on the runtime too', () => {
  installVuePlugin({ install: (given) => (given.$diary = ['sown']) });
  expect(Runtime.$diary).toEqual(['sown']);
});
