// Random nestings of the app's components and a library's, against the same tree on Vue alone.
import { expect, test } from 'vitest';
import { seeded, seeds, settle } from '../seeded.js';
import { expectSame, mount, page } from './sides.js';

function createComponents(side, state, log) {
  const traced = (name, options) => ({
    name,
    props: ['id', 'flag'],
    inject: { around: { default: 'none' } },
    provide() {
      return { around: this.id };
    },
    mounted() {
      const root = this.$el.localName && `${this.$el.localName} ${this.$el.isConnected}`;
      log.push(`mounted ${this.id} in ${this.$parent.id} with ${this.around}: ${root}`);
    },
    destroyed() {
      log.destroyed.push(this.id);
    },
    ...options,
  });
  const first = (vm) => vm.$slots.default?.find((node) => node.tag);
  const kinds = (prefix) => ({
    box: traced(`${prefix}Box`, {
      render(h) {
        return h('section', { class: { on: this.flag } }, [h('header', this.$slots.title), this.$slots.default]);
      },
    }),
    swapping: traced(`${prefix}Swapping`, {
      render(h) {
        return state.flags[0] ? h('article', this.$slots.default) : this.flag ? h('aside', 'other') : h();
      },
    }),
    list: traced(`${prefix}List`, {
      render(h) {
        // Vue itself loses hooks when it shows the nodes of a plain slot twice.
        const row = (item) => (this.$slots.default ? item : this.$scopedSlots.default?.({ item }));
        return h(
          'ul',
          state.items.map((item) => h('li', { key: item }, [row(item)])),
        );
      },
    }),
  });
  const rootless = traced('Rootless', {
    render() {
      return first(this);
    },
  });
  const functional = {
    functional: true,
    props: ['id', 'flag'],
    render: (h, { data, slots }) => h('nav', data, slots().default),
  };
  const library = Object.values({ ...kinds('Library'), rootless, functional }).map((each) => side.library(each));
  const wrapper = traced('Wrapper', {
    render(h) {
      return h(library[0], { props: { id: `${this.id}+`, flag: this.flag } }, this.$slots.default);
    },
  });
  return [...library, ...Object.values({ ...kinds('Own'), wrapper }).map((each) => side.own(each))];
}

function randomTree(random, components, state, path = 'n') {
  const below = (most) =>
    random.times(path.length > 4 ? 0 : most, (index) => randomTree(random, components, state, path + index));
  const [flag, shown] = [random.below(3), random.chance(0.25) ? random.below(3) : undefined];
  const tag = random.chance(0.75) ? random.pick(components) : 'div';
  const [children, isRepeated, isScoped, hasTitle] = [
    below(3),
    random.chance(0.2),
    random.chance(0.2),
    random.chance(0.3),
  ];
  const draw = (h, id) => {
    const content = () => children.map((child) => child(h, id));
    const data = { key: id, class: [path, { lit: state.flags[flag] }] };
    if (tag === 'div') return h('div', data, [`${state.items.length}`, content()]);
    data.props = { id, flag: state.flags[flag] };
    if (isScoped)
      return h(tag, {
        ...data,
        scopedSlots: { default: ({ item }) => [h('i', `${item} ${state.flags[flag]}`), content()] },
      });
    return h(tag, data, [content(), hasTitle && h('template', { slot: 'title' }, [h('b', id)])].filter(Boolean));
  };
  return (h, prefix) => {
    if (shown !== undefined && !state.flags[shown]) return [];
    const id = `${prefix}/${path}`;
    return isRepeated ? state.items.map((item) => draw(h, `${id}.${item}`)) : [draw(h, id)];
  };
}

test.each(seeds(Number(process.env.SEEDS ?? 30)))(
  'a random tree renders and updates as on Vue alone (seed %i)',
  async (seed) => {
    const seen = await expectSame(async (side) => {
      const random = seeded(seed);
      const state = side.App.observable({ flags: { 0: true, 1: false, 2: true }, items: [1, 2] });
      const log = Object.assign([], { destroyed: [] });
      const components = createComponents(side, state, log);
      const trees = seeds(2).map((index) => randomTree(random, components, state, `n${index}`));
      const app = mount(side, {
        render: (h) =>
          h(
            'main',
            trees.map((tree) => tree(h, '')),
          ),
      });
      const steps = [{ page: page(), mounted: log.splice(0) }];
      for (let step = 3; step < 9; step++) {
        const flag = random.below(3);
        random.pick([
          () => (state.flags[flag] = !state.flags[flag]),
          () => (state.flags[flag] = !state.flags[flag]),
          () => state.items.reverse(),
          () => state.items.splice(flag, 1, step),
          () => state.items.shift(),
        ])();
        await side.App.nextTick();
        steps.push({ page: page(), mounted: log.splice(0).sort(), destroyed: log.destroyed.splice(0).sort() });
      }
      app.$destroy();
      await settle();
      return [...steps, log.destroyed.sort()];
    });
    expect(seen[0].page).toContain('<main>');
  },
);
