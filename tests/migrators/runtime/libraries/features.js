// What crosses the border, each against the same app on Vue alone.
import { expect, test, vi } from 'vitest';
import { settle } from '../seeded.js';
import { click, expectSame, mount, page } from './sides.js';

// Made anew for each side, since Vue caches a constructor on the options.
const field = () => ({
  inheritAttrs: false,
  model: { prop: 'text', event: 'edit' },
  props: { text: String, pageSize: Number, onSave: Function },
  methods: {
    shout() {
      this.$emit('edit', `${this.text}!`);
      this.$emit('update:page-size', this.pageSize + 1);
      this.$emit('on-change', 1, 2);
      this.$emit('camelCase');
      return this.onSave(this.text);
    },
  },
  render(h) {
    return h('label', [h('input', { attrs: this.$attrs }), `${this.text} ${this.pageSize}`]);
  },
});

const panel = () => ({
  render(h) {
    return h('section', this.$slots.default);
  },
});

test('props, events, v-model, .sync, attributes and methods by ref', async () => {
  const [, , log] = await expectSame(async (side) => {
    const log = [];
    const Field = side.library(field());
    const app = mount(side, {
      data: { text: 'a', size: 5 },
      render(h) {
        return h(Field, {
          ref: 'field',
          class: 'wide',
          style: { color: 'red' },
          attrs: {
            placeholder: 'Name',
            'data-kind': 'x',
            'page-size': this.size,
            'on-save': (text) => `saved ${text}`,
          },
          model: { value: this.text, callback: (text) => (this.text = text) },
          on: {
            'update:page-size': (size) => (this.size = size),
            'on-change': (...args) => log.push(args),
            camelCase: () => log.push('camel'),
          },
          nativeOn: { '~click': () => log.push('native') },
        });
      },
    });
    const before = page();
    log.push(app.$refs.field.shout(), app.$children[0] === app.$refs.field, app.$refs.field.$vnode.context === app);
    await click('input');
    await click('input');
    return [before, page(), log];
  });
  expect(log).toEqual([[1, 2], 'camel', 'saved a', true, true, 'native']);
});

test("a library's mixin that is a constructor", async () => {
  const errors = vi.spyOn(console, 'error');
  const shown = await expectSame((side) => {
    const Themed = side.Vue.extend({ data: () => ({ theme: 'dark' }) });
    mount(side, {
      mixins: [Themed],
      render(h) {
        return h('p', this.theme);
      },
    });
    return page();
  });
  expect([shown, errors.mock.calls]).toEqual(['<body><p>dark</p></body>', []]);
  errors.mockRestore();
});

test('each side follows data that the other owns', async () => {
  const pages = await expectSame(async (side) => {
    const theme = side.Vue.observable({ dark: false, tags: {} });
    const Rows = side.library({
      props: ['rows'],
      render(h) {
        return h('pre', JSON.stringify(this.rows));
      },
    });
    const app = mount(side, {
      data: { rows: [{ id: 1 }] },
      render(h) {
        return h('div', [JSON.stringify([theme, this.rows]), h(Rows, { props: { rows: this.rows } })]);
      },
    });
    const pages = [];
    for (const change of [
      () => (theme.dark = true),
      () => app.rows.push({ id: 2 }),
      () => app.$set(app.rows[0], 'byApp', 1),
      () => side.Vue.set(app.rows[1], 'byLibrary', 1),
      () => app.rows[1].byLibrary++,
      () => app.$set(theme.tags, 'new', 1),
      () => side.Vue.delete(app.rows[0], 'byApp'),
      () => app.$delete(theme.tags, 'new'),
    ]) {
      change();
      await app.$nextTick();
      pages.push(page());
    }
    return pages;
  });
  expect(new Set(pages).size).toBe(8);
});

test('events reach handlers of both sides in order, and any can stop them', async () => {
  const log = await expectSame(async (side) => {
    const log = [];
    const Panel = side.library(panel());
    let stopAt;
    const on = (name) => ({ click: (event) => (log.push(name), name === stopAt && event.stopPropagation()) });
    const Inner = side.own({ render: (h) => h('p', { on: on('inner') }, [h('button', { on: on('button') })]) });
    mount(side, {
      render: (h) =>
        h('main', { on: on('outer') }, [
          h(Panel, { nativeOn: on('library') }, [h('div', { on: on('slot') }, [h(Inner)])]),
        ]),
    });
    for (stopAt of ['none', 'button', 'inner', 'slot', 'library']) await click('button');
    return log;
  });
  expect(log.slice(0, 6)).toEqual(['button', 'inner', 'slot', 'library', 'outer', 'button']);
});

test('a plugin’s components, directives, filters, mixins and services', async () => {
  const seen = await expectSame(async (side) => {
    side.App.prototype.$unit = 'kg';
    side.use({
      install(Vue) {
        Vue.component('KitPanel', panel());
        Vue.directive(
          'kit-mark',
          (element, { value, arg }, { context }) => (element.title = `${arg} ${value} ${context.label}`),
        );
        Vue.mixin({
          beforeCreate() {
            this.$kit = this.$options.kit ?? this.$options.parent?.$kit;
          },
        });
        Vue.prototype.$notify = function (content) {
          const notice = new Vue({ render: (h) => h('output', [content, notice.$unit]) });
          document.body.append(notice.$mount().$el);
        };
      },
    });
    const mark = (value) => ({ directives: [{ name: 'kit-mark', arg: 'top', value }] });
    const Leaf = side.own({
      render(h) {
        return h('i', this.$kit.theme);
      },
    });
    const app = mount(side, {
      kit: { theme: 'dark' },
      data: { label: 'root', count: 1 },
      render(h) {
        return h('div', mark(this.count), [
          h('kit-panel', mark(-this.count), [h('b', mark(this.count * 10)), h(Leaf)]),
        ]);
      },
    });
    app.count++;
    app.$notify(app.$createElement('em', 'Saved'));
    await settle();
    return page();
  });
  expect(seen).toContain('<b title="top 20 root"></b><i>dark</i>');
  expect(seen).toContain('<output><em>Saved</em>kg</output>');
});

test('a library renders the app’s component itself, with props, events and slots', async () => {
  const seen = await expectSame(async (side) => {
    const Tag = side.own({
      props: ['count'],
      render(h) {
        return h('button', { on: { click: () => this.$emit('bump', 2) } }, [
          this.count,
          this.$slots.default,
          this.$scopedSlots.tail({ n: 7 }),
        ]);
      },
    });
    const Cell = side.library({
      data: () => ({ count: 0 }),
      render(h) {
        const scopedSlots = { tail: ({ n }) => h('u', n + this.count) };
        return h('p', [
          h(Tag, { props: { count: this.count }, on: { bump: (by) => (this.count += by) }, scopedSlots }, [
            h('s', this.count),
          ]),
        ]);
      },
    });
    mount(side, { render: (h) => h(Cell) });
    await click('button');
    return page();
  });
  expect(seen).toContain('<button>2<s>2</s><u>9</u></button>');
});

test('a component that moves to <body> keeps its siblings in order and goes when it is removed', async () => {
  const pages = await expectSame(async (side) => {
    const Panel = side.library(panel());
    const Dialog = side.library({
      render: (h) => h('dialog'),
      mounted() {
        document.body.append(this.$el);
      },
    });
    const app = mount(side, {
      data: { keys: ['a', 'b'], open: true },
      render(h) {
        const panels = this.keys.map((key) => h(Panel, { key }, key));
        return h('div', [panels, this.open ? h(Dialog, { key: 'dialog' }) : null]);
      },
    });
    const pages = [page()];
    for (const change of [() => app.keys.reverse(), () => (app.open = false), () => app.keys.push('c')]) {
      change();
      await settle();
      pages.push(page());
    }
    return pages;
  });
  expect(pages.map((each) => each.includes('<dialog>'))).toEqual([true, true, false, false]);
});

test('a library’s directive reads the attributes of its vnode', async () => {
  const seen = await expectSame(async (side) => {
    side.use((Vue) => Vue.directive('kit-hint', (element, _, { data }) => (element.id = data.attrs.title)));
    mount(side, { render: (h) => h('p', { attrs: { title: 'hint' }, directives: [{ name: 'kit-hint' }] }) });
    return page();
  });
  expect(seen).toContain('<p id="hint" title="hint">');
});

test('a library’s own options stay its own, though they have a displayName', async () => {
  const seen = await expectSame(async (side) => {
    const Icon = { displayName: 'Icon', render: (h) => h('svg') };
    const Button = side.library({ render: (h) => h('button', [h(Icon)]) });
    mount(side, { render: (h) => h(Button) });
    return page();
  });
  expect(seen).toContain('<button><svg></svg></button>');
});

test('a library walks its slot, through the app’s components, to its own', async () => {
  const names = await expectSame(async (side) => {
    const below = ({ componentInstance: vm }) => [vm.$options.name, ...vm.$children.flatMap((e) => below(e.$vnode))];
    let names;
    const Tabs = side.library({
      ...panel(),
      mounted() {
        names = this.$slots.default.flatMap(below);
      },
    });
    const Tab = side.library({ ...panel(), name: 'Tab' });
    const Note = side.own({ name: 'Note', render: (h) => h('p') });
    const OwnTab = side.own({ name: 'OwnTab', render: (h) => h(Tab, [h(Note)]) });
    mount(side, { render: (h) => h(Tabs, [h(OwnTab), h(Tab)]) });
    return names;
  });
  expect(names).toEqual(['OwnTab', 'Tab', 'Note', 'Tab']);
});

test('a library makes a root of its own from the constructor of the app’s', async () => {
  const seen = await expectSame(async (side) => {
    const Popup = side.library({
      render: (h) => h(),
      mounted() {
        const el = document.body.appendChild(document.createElement('div'));
        new this.$root.constructor({ el, parent: this, render: () => this.$slots.default[0] });
      },
    });
    mount(side, { render: (h) => h('main', [h(Popup, [h('aside', 'Hello')])]) });
    return page();
  });
  expect(seen).toContain('</main><aside>Hello</aside>');
});

test('a plugin’s mixin finds Vue and a vnode from every component', async () => {
  const seen = await expectSame(async (side) => {
    const seen = new Set();
    const top = (Class) => (Class.super ? top(Class.super) : Class);
    function beforeCreate() {
      if (!this.$root.$options.isProbed) return;
      const hasVNode = !this.$parent || 'componentOptions' in this.$vnode;
      seen.add([this.$options._base === side.Vue, top(this.constructor) === side.Vue, hasVNode].join());
    }
    side.use((Vue) => Vue.mixin({ beforeCreate }));
    const Leaf = side.own({ render: (h) => h('i') });
    mount(side, { isProbed: true, render: (h) => h('main', [h(Leaf), h(side.library(panel()), [h(Leaf)])]) });
    return [...seen];
  });
  expect(seen).toEqual(['true,true,true']);
});

test('components of both sides update in the order in which they were made', async () => {
  const log = await expectSame(async (side) => {
    const log = [];
    const traced = (name) => ({
      props: ['count'],
      render(h) {
        // StrictMode repeats each render at once.
        if (log.at(-1) !== `${name} ${this.count}`) log.push(`${name} ${this.count}`);
        return h('i');
      },
    });
    const row = [side.library(traced('first')), side.own(traced('second')), side.library(traced('third'))];
    const Panel = side.library(panel());
    const app = mount(side, {
      data: { count: 0 },
      render(h) {
        return h(
          Panel,
          row.map((each) => h(each, { props: { count: this.count } })),
        );
      },
    });
    app.count++;
    await settle();
    return log;
  });
  expect(log.slice(3)).toEqual(['first 1', 'second 1', 'third 1']);
});

test('an error in a library’s component reaches the app’s hooks', async () => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const log = await expectSame(async (side) => {
    const log = [];
    const Faulty = side.library({ render: (h) => h('p'), mounted: () => JSON.parse('') });
    mount(side, { render: (h) => h(Faulty), errorCaptured: (error, _, info) => void log.push(error.name, info) });
    return log;
  });
  errors.mockRestore();
  expect(log).toEqual(['SyntaxError', 'mounted hook']);
});

test('a registered variant of a library component', async () => {
  const shown = await expectSame(async (side) => {
    const Panel = side.Vue.extend(panel());
    side.App.component('WidePanel', side.library({ extends: Panel, mounted: () => (document.title = 'wide') }));
    document.title = '';
    mount(side, { render: (h) => h('WidePanel', 'inside') });
    await settle();
    return [page(), document.title];
  });
  expect(shown).toEqual(['<body><section>inside</section></body>', 'wide']);
});

test('a library’s select shows the option whose bound value is chosen', async () => {
  const seen = await expectSame(async (side) => {
    const months = side.library({
      props: ['chosen'],
      render(h) {
        const options = ['January', 'February'].map((name, index) => h('option', { domProps: { value: index } }, name));
        return h('select', { directives: [{ name: 'model', value: this.chosen }] }, options);
      },
    });
    const app = mount(side, {
      data: { chosen: 1 },
      render(h) {
        return h(months, { props: { chosen: this.chosen } });
      },
    });
    await settle();
    const first = document.querySelector('select').selectedIndex;
    app.chosen = 0;
    await settle();
    return [first, document.querySelector('select').selectedIndex];
  });
  expect(seen).toEqual([1, 0]);
});

test('a computed value finds the elements that the parent made in the same update', async () => {
  const shown = await expectSame(async (side) => {
    const Bar = {
      props: ['names'],
      computed: {
        found() {
          return this.names.length && this.$parent.$refs.tabs?.map((each) => each.textContent).join();
        },
      },
      render(h) {
        return h('b', this.found);
      },
    };
    const Tabs = side.library({
      data: () => ({ names: [] }),
      mounted() {
        this.names = ['one', 'two'];
      },
      render(h) {
        const tabs = this.names.map((name) => h('a', { ref: 'tabs', refInFor: true }, name));
        return h('nav', [h(Bar, { props: { names: this.names } }), tabs]);
      },
    });
    mount(side, { render: (h) => h(Tabs) });
    await settle();
    return page();
  });
  expect(shown).toContain('<b>one,two</b>');
});

test("each of a slot's nodes has a DOM node of its kind", async () => {
  const kinds = await expectSame(async (side) => {
    let found;
    const Tabs = side.library({
      ...panel(),
      mounted() {
        found = this.$slots.default.map((node) => node.elm.nodeType);
      },
    });
    mount(side, { render: (h) => h(Tabs, [h('p'), ' and ', h('p')]) });
    await settle();
    return found;
  });
  expect(kinds).toEqual([1, 3, 1]);
});

test("a group's tag may stand in its data, and an attribute keeps a spelling that does nothing", async () => {
  const shown = await expectSame(async (side) => {
    const line = (h) => h('svg', { key: 1 }, [h('path', { attrs: { strokeWidth: 2, 'fill-rule': 'evenodd' } })]);
    const List = side.library({ render: (h) => h('transition-group', { tag: 'ul' }, [line(h)]) });
    mount(side, { render: (h) => h(List) });
    await settle();
    return page();
  });
  expect(shown).toContain('<ul><svg><path fill-rule="evenodd" strokeWidth="2">');
});

test('a component that shows nothing finds its container, and its place when it shows something', async () => {
  const seen = await expectSame(async (side) => {
    const log = [];
    const Sensor = side.library({
      props: ['isShown'],
      mounted() {
        log.push(this.$el.parentNode.id);
      },
      render(h) {
        return this.isShown ? h('b') : undefined;
      },
    });
    const app = mount(side, {
      data: { isShown: false },
      render(h) {
        return h('p', { attrs: { id: 'box' } }, [h('i'), h(Sensor, { props: { isShown: this.isShown } }), h('u')]);
      },
    });
    for (const isShown of [false, true, false]) {
      app.isShown = isShown;
      await settle();
      log.push(page(document.querySelector('p')));
    }
    return log;
  });
  expect(seen.slice(0, 3)).toEqual(['box', '<p id="box"><i></i><u></u></p>', '<p id="box"><i></i><b></b><u></u></p>']);
});

test('an element that passes to a sibling without v-show is shown again', async () => {
  const displays = await expectSame(async (side) => {
    const box = side.library({
      props: ['hasPrefix'],
      render(h) {
        const prefix = h('div', { directives: [{ name: 'show', value: false }] }, 'prefix');
        return h('section', [this.hasPrefix ? prefix : h('div', { class: 'field' })]);
      },
    });
    const app = mount(side, {
      data: { hasPrefix: true },
      render(h) {
        return h(box, { props: { hasPrefix: this.hasPrefix } });
      },
    });
    const seen = [];
    for (const hasPrefix of [true, false, true]) {
      app.hasPrefix = hasPrefix;
      await settle();
      seen.push(document.querySelector('section div').style.display);
    }
    return seen;
  });
  expect(displays).toEqual(['none', '', 'none']);
});
