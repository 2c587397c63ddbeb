// A library as new React code uses it, beside the router, the store and kept-alive pages.
import {
  bind,
  bindInput,
  Directive,
  KeepAlive,
  lazyComponent,
  mountApp as mountAnyApp,
  nextTick,
  observe,
  observer,
  registered,
  Runtime,
  toComponent,
} from '@v2r';
import I18n from '@v2r/i18n';
import { Dep } from '@v2r/reactivity/tracking';
import Router, { RouterView } from '@v2r/router';
import { Store } from '@v2r/store';
import { createContext, StrictMode, useContext, useState } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { settle } from '../seeded.js';
import { click, MIGRATED, page } from './sides.js';

const { library, use, Vue, countReaders } = MIGRATED;

beforeEach(() => {
  document.body.innerHTML = '<div id="app"></div>';
});

const mountApp = (app, ...rest) => mountAnyApp(<StrictMode>{app}</StrictMode>, ...rest);

const Panel = library({
  render(h) {
    return h('section', this.$slots.default);
  },
});

test('React state and context work inside a slot', async () => {
  const Theme = createContext('none');
  function Counter() {
    const [count, setCount] = useState(0);
    return <button onClick={() => setCount(count + 1)}>{`${useContext(Theme)} ${count}`}</button>;
  }
  const content = (
    <Panel>
      <Counter />
    </Panel>
  );
  function App() {
    const [theme, setTheme] = useState('light');
    return (
      <div>
        <a onClick={() => setTheme('dark')} />
        <Theme value={theme}>{content}</Theme>
      </div>
    );
  }
  mountApp(<App />, '#app');
  await click('button');
  await click('a');
  expect(page()).toBe('<body><div><a></a><section><button>dark 1</button></section></div></body>');
});

test('a model is found through an abstract component between two borders', () => {
  const Abstract = library({
    abstract: true,
    render() {
      return this.$slots.default[0];
    },
  });
  const Leaf = toComponent({ render: (h) => h('b') });
  const Plain = () => (
    <Abstract>
      <Leaf />
    </Abstract>
  );
  const errors = vi.spyOn(console, 'error');
  mountApp(
    <Panel>
      <Plain />
    </Panel>,
    '#app',
  );
  expect([page(), errors.mock.calls]).toEqual(['<body><section><b></b></section></body>', []]);
  errors.mockRestore();
});

test('a functional component fills the named slots of the library around it', async () => {
  const state = observe({ title: 'Ferns' });
  const Entry = library({
    render(h) {
      return h('li', [h('header', this.$slots.title), this.$slots.default]);
    },
  });
  const Label = toComponent({ functional: true, render: (h) => [h('i'), h('b', { slot: 'title' }, state.title)] });
  mountApp(
    <Entry>
      <Label />
    </Entry>,
    '#app',
  );
  state.title = 'Mosses';
  await settle();
  expect(page()).toBe('<body><li><header><b>Mosses</b></header><i></i></li></body>');
});

test('a lazy component in a slot stays the same one once it has loaded', async () => {
  const state = observe({ turn: 0 });
  const Field = lazyComponent(async () => ({ __esModule: true, default: () => <input /> }));
  const App = observer(() => (
    <Panel>
      <Field />
      {state.turn}
    </Panel>
  ));
  mountApp(<App />, '#app');
  await settle();
  const field = document.querySelector('input');
  state.turn++;
  await settle();
  expect([field?.isConnected, document.body.textContent]).toEqual([true, '1']);
});

test('a child that names a slot fills it, and stays in its place where there is no such slot', () => {
  const Form = library({ functional: true, render: (h, { children }) => h('form', children) });
  const card = {
    render(h) {
      return h('div', [this.$slots.default, h('footer', this.$slots.footer)]);
    },
  };
  Runtime.component('own-card', card);
  const holders = [Form, library({ ...card }), registered('own-card')].map((Holder, index) => (
    <Holder key={index}>
      <b slot="footer" />
      <i />
    </Holder>
  ));
  mountApp(<main>{holders}</main>, '#app');
  const filled = '<div><i></i><footer><b></b></footer></div>';
  expect(page()).toBe(`<body><main><form><b slot="footer"></b><i></i></form>${filled}${filled}</main></body>`);
});

test('a functional component may have several roots', async () => {
  const state = observe({ count: 3 });
  const Rows = library({ functional: true, render: (h) => Array.from({ length: state.count }, (_, at) => h('i', at)) });
  mountApp(
    <p>
      <Rows />
    </p>,
    '#app',
  );
  await settle();
  expect(page()).toBe('<body><p><i>0</i><i>1</i><i>2</i></p></body>');
  state.count = 2;
  await settle();
  expect(page()).toBe('<body><p><i>0</i><i>1</i></p></body>');
});

test("a library reads and adds to the props of the app's component in its slot", () => {
  const Tabs = library({
    render(h) {
      const { propsData, children } = this.$slots.default[0].componentOptions;
      propsData.place = 1;
      return h('div', [propsData.title, children[0].text, this.$slots.default]);
    },
  });
  const Tab = ({ place, children }) => <b>{`${place}: ${children}`}</b>;
  mountApp(
    <Tabs>
      <Tab title="Ferns">green</Tab>
    </Tabs>,
    '#app',
  );
  expect(page()).toBe('<body><div>Fernsgreen<b>1: green</b></div></body>');
});

test.each([
  ['2.6.14', 'blue'],
  [undefined, 'red'],
])('for an app on Vue %s, a style that was set by hand is %s after an update', async (compat, color) => {
  const state = observe({ count: 0 });
  const Item = library({ render: (h) => h('b', { style: { color: 'red', order: state.count } }) });
  Runtime.config.compat = compat;
  mountApp(<Item />, '#app');
  const { style } = document.querySelector('b');
  style.color = 'blue';
  state.count++;
  await settle();
  Runtime.config.compat = undefined;
  expect([style.color, style.order]).toEqual([color, '1']);
});

test('the pointer enters and leaves each element once as it crosses the border', () => {
  const log = [];
  const hover = (name) => ({
    onMouseEnter: () => log.push(`enter ${name}`),
    onMouseLeave: () => log.push(`leave ${name}`),
  });
  const Inner = () => <b {...hover('inner')} />;
  mountApp(
    <div {...hover('outer')}>
      <i />
      <Panel>
        <Inner />
      </Panel>
    </div>,
    '#app',
  );
  function move(...selectors) {
    const [from, to] = selectors.map((selector) => document.querySelector(selector));
    from.dispatchEvent(new MouseEvent('mouseout', { bubbles: true, relatedTarget: to }));
    to.dispatchEvent(new MouseEvent('mouseover', { bubbles: true, relatedTarget: from }));
  }
  move('i', 'b');
  move('b', 'i');
  expect(log).toEqual(['enter inner', 'leave inner']);
});

test('a library finds the router, the store and the messages', async () => {
  Runtime.use(I18n);
  const router = new Router({ mode: 'abstract', routes: [{ path: '*' }] });
  const store = new Store({ state: { count: 1 }, mutations: { add: (state) => state.count++ } });
  const i18n = new I18n({ locale: 'en', messages: { en: { go: 'Go' }, de: { go: 'Los' } } });
  const Link = library({
    render(h) {
      return h(
        'router-link',
        { props: { to: '/next' } },
        `${this.$t('go')} ${this.$route.path} ${this.$store.state.count}`,
      );
    },
  });
  mountApp(<Link />, '#app', { router, store, i18n });
  store.commit('add');
  i18n.locale = 'de';
  await click('a');
  expect(page()).toBe(
    '<body><a aria-current="page" class="router-link-active router-link-exact-active" href="/next">Los /next 2</a></body>',
  );
});

test('a library reads the value of a bound control in its slot, and hears of a change after it', async () => {
  const heard = [];
  const Echo = library({
    render(h) {
      const [control] = this.$slots.default;
      control.data.on = { input: () => heard.push(form.name) };
      return h('label', [control, control.data.directives.find(({ name }) => name === 'model').value]);
    },
  });
  const form = observe({ name: 'Fern' });
  const App = observer(() => (
    <Echo>
      <input ref={bindInput(form, 'name')} />
    </Echo>
  ));
  mountApp(<App />, '#app');
  Object.assign(document.querySelector('input'), { value: 'Ivy' }).dispatchEvent(new Event('input'));
  await settle();
  expect([heard, document.body.textContent]).toEqual([['Ivy'], 'Ivy']);
});

test('a library’s directive finds the component that it is on', () => {
  const Named = library({ name: 'Named', render: (h) => h('p') });
  const inserted = (element, _, vnode) => (element.id = vnode.componentInstance.$options.name);
  use((Vue) => Vue.directive('kit-name', { inserted }));
  mountApp(
    <Directive use="kit-name">
      <Named />
    </Directive>,
    '#app',
  );
  expect(page()).toBe('<body><p id="Named"></p></body>');
});

test('a library’s directive learns what its control is bound to, in a slot or outside', () => {
  const seen = [];
  function inserted(_element, _binding, { data }) {
    const { expression, value } = data.model ?? data.directives.find(({ name }) => name === 'model');
    seen.push(`${expression} ${value}`);
  }
  const form = observe({ name: 'Fern' });
  const controls = [<input ref={bindInput(form, 'name')} />, <Panel {...bind(form, 'name')} />].map((control, key) => (
    <Directive key={key} use={{ inserted }} boundTo="form.name">
      {control}
    </Directive>
  ));
  mountApp(
    <div>
      {controls}
      <Panel>{controls}</Panel>
    </div>,
    '#app',
  );
  expect(seen).toEqual(Array(4).fill('form.name Fern'));
});

test('kept-alive pages inside a slot keep their Vue components, and tell them', async () => {
  const log = [];
  const Tally = library({
    data: () => ({ count: 0 }),
    activated: () => log.push('activated'),
    deactivated: () => log.push('deactivated'),
    render(h) {
      return h('button', { on: { click: () => this.count++ } }, this.count);
    },
  });
  const routes = [
    { path: '/a', component: observer(() => <Tally />) },
    { path: '/b', component: observer(() => <p />) },
  ];
  const router = new Router({ mode: 'abstract', routes });
  await router.push('/a');
  const App = observer(() => (
    <Panel>
      {router.currentRoute.path === '/b' && <hr />}
      <KeepAlive>
        <RouterView />
      </KeepAlive>
    </Panel>
  ));
  mountApp(<App />, '#app', { router });
  await click('button');
  await router.push('/b');
  await settle();
  expect(page()).toBe('<body><section><hr></hr><p></p></section></body>');
  await router.push('/a');
  await settle();
  expect(page()).toBe('<body><section><button>1</button></section></body>');
  expect(log).toEqual(['activated', 'deactivated', 'activated']);
});

test('mounting a page 200 times leaves no nodes, listeners or watchers behind', async () => {
  const appData = new Dep();
  const libraryData = Vue.observable({ rows: [1, 2] });
  const state = observe({ shown: false });
  const Table = library({
    render(h) {
      appData.depend();
      return h(
        'ul',
        libraryData.rows.map((row) => h('li', this.$scopedSlots.default({ row }))),
      );
    },
  });
  const Cell = observer(({ row }) => (appData.depend(), (<Panel>{row + libraryData.rows.length}</Panel>)));
  const App = observer(() => <div>{state.shown && <Table>{({ row }) => <Cell row={row} />}</Table>}</div>);
  const app = mountApp(<App />, '#app');

  let listeners = 0;
  for (const target of [window, document, document.body]) {
    const add = target.addEventListener.bind(target);
    target.addEventListener = (...args) => (listeners++, add(...args));
  }
  const countNodes = (node) => [...node.childNodes].reduce((sum, child) => sum + countNodes(child), 1);
  const census = () => [
    countNodes(document),
    listeners,
    ...countReaders(appData, libraryData.rows),
    app.$children.length,
  ];
  async function toggle() {
    state.shown = !state.shown;
    await nextTick();
    return census();
  }
  const [shown, hidden] = [await toggle(), await toggle()];
  for (let round = 1; round < 200; round++) expect([await toggle(), await toggle()]).toEqual([shown, hidden]);
  expect(shown.map((count, index) => count > hidden[index])).toEqual(shown.map((_, index) => index !== 1));
});

test("plain components under one model do not get each other's scoped styles", async () => {
  mountApp(
    <main>
      <Panel data-v-11111111="" />
      <Panel data-v-22222222="" />
      <Panel />
    </main>,
    '#app',
  );
  await settle();
  const marks = [...document.querySelectorAll('section')].map((each) => each.getAttributeNames());
  expect(marks).toEqual([['data-v-11111111'], ['data-v-22222222'], []]);
});

test('text and HTML for a component replace what its root holds, and a functional one can read them', async () => {
  const Crumb = library({ render: (h) => h('span', [h('b', 'Home'), '/']) });
  const Icon = library({ functional: true, render: (h, { data }) => h('i', { class: data.domProps.textContent }) });
  mountApp(
    <p>
      <Crumb inheritedAttrs={{ textContent: '<u>' }} />
      <Crumb inheritedAttrs={{ innerHTML: '<u>Barn</u>' }} />
      <Icon inheritedAttrs={{ textContent: 'leaf' }} />
    </p>,
    '#app',
  );
  await settle();
  const shown = [...document.querySelector('p').children].map((each) => each.outerHTML);
  expect(shown).toEqual(['<span>&lt;u&gt;</span>', '<span><u>Barn</u></span>', '<i class="leaf"></i>']);
});

test('a component that shows nothing can be given attributes for its root', async () => {
  const logged = vi.spyOn(console, 'error');
  const Nothing = library({ render: () => null });
  mountApp(
    <p>
      <Nothing inheritedAttrs={{ title: 'Lost' }} />
    </p>,
    '#app',
  );
  await settle();
  expect([page(), logged.mock.calls]).toEqual(['<body><p></p></body>', []]);
  logged.mockRestore();
});

test("a child names its slot although the tag has a parent's scoped styles", async () => {
  const Card = library({
    render(h) {
      return h('div', [h('header', this.$slots.title), this.$slots.default]);
    },
  });
  mountApp(
    <Card data-v-11111111="">
      <b slot="title">Title</b>
      <i>Body</i>
    </Card>,
    '#app',
  );
  await settle();
  expect(document.querySelector('header').textContent).toBe('Title');
});
