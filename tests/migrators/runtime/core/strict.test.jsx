// Models beside the React that a team writes by hand, in React's development build.
import { render, screen } from '@testing-library/react/pure';
import { Directive, Model, mountApp, observe, observer, show, useCreated, useMounted, useWatch, withModel } from '@v2r';
import Router, { RouterView, useLoaderData } from '@v2r/router';
import { Activity, lazy, startTransition, StrictMode, Suspense, use, useState } from 'react';
import { Outlet, redirect, useNavigate, useParams } from 'react-router';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { settle } from '../seeded.js';

let errors;
beforeEach(() => {
  document.body.innerHTML = '<div id="app"></div>';
  errors = vi.spyOn(console, 'error');
});
afterEach(() => {
  expect(errors.mock.calls).toEqual([]);
  errors.mockRestore();
});

const start = (app, options) => mountApp(<StrictMode>{app}</StrictMode>, '#app', options);
const shown = () => document.body.textContent;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A model that logs its life, and follows `state.count`. */
function logging(log, state) {
  class Logged extends Model {
    watchers() {
      this.$watch(
        () => state.count,
        (count) => log.push(`count ${count}`),
      );
    }
  }
  for (const hook of ['created', 'mounted', 'beforeDestroy']) Logged.prototype[hook] = () => log.push(hook);
  return withModel(({ children }) => <p>{[state.count, children]}</p>, Logged);
}

function later(value) {
  let arrive;
  const promise = new Promise((resolve) => (arrive = () => resolve(value)));
  return [promise, arrive];
}

test('hooks, watchers and directives run once', async () => {
  const [log, state] = [[], observe({ count: 0, isShown: true })];
  const Logged = logging(log, state);
  const Hooked = observer(function Hooked() {
    useCreated(() => log.push('hook created'));
    useMounted(() => log.push('hook mounted'));
    useWatch(
      () => state.count,
      () => log.push('hook count'),
    );
    return <i ref={show(false, 'flex')} />;
  });
  const directive = { bind: () => log.push('bind'), unbind: () => log.push('unbind') };
  const App = observer(() => (
    <main>
      {state.isShown && (
        <Directive use={directive}>
          <Logged />
        </Directive>
      )}
      <Hooked />
    </main>
  ));
  start(<App />);
  expect(document.querySelector('i').style.display).toBe('none');
  state.count++;
  await settle();
  state.isShown = false;
  await settle();
  expect(log).toEqual(['created', 'hook created', 'bind', 'mounted', 'hook mounted', 'count 1', 'hook count', 'unbind', 'beforeDestroy']);
});

test('a model that Suspense threw away is destroyed before its successor is made', async () => {
  const [log, state] = [[], observe({ count: 0 })];
  const Logged = logging(log, state);
  const [loading, arrive] = later({ default: () => ' lazy' });
  const Lazy = lazy(() => loading);
  const root = start(
    <Suspense fallback="waiting">
      <Logged>
        <Lazy key="lazy" />
      </Logged>
    </Suspense>,
  );
  await settle();
  expect(shown()).toBe('waiting');
  arrive();
  await vi.waitFor(() => expect(shown()).toBe('0 lazy'), 10_000);
  state.count++;
  await settle();
  expect(log.join()).toMatch(/^(created,beforeDestroy,)+created,mounted,count 1$/);
  expect(root.$children).toHaveLength(1);
});

test('a model that is never committed stops following data', async () => {
  const [log, state] = [[], observe({ count: 0 })];
  const Logged = logging(log, state);
  const Never = lazy(() => new Promise(() => {}));
  const root = start(
    <Suspense>
      <Logged>
        <Never key="never" />
      </Logged>
    </Suspense>,
  );
  await vi.waitFor(() => expect(root.$children).toHaveLength(0), 10_000);
  state.count++;
  await settle();
  expect(log.join()).toMatch(/^(created,beforeDestroy,?)+$/);
});

test('models that a slow transition makes in several tasks all live', async () => {
  const [log, state] = [[], observe({ count: 0 })];
  const Logged = logging(log, state);
  function Slow() {
    for (const end = performance.now() + 8; performance.now() < end; );
  }
  let open;
  function App() {
    const [isOpen, setOpen] = useState(false);
    open = () => startTransition(() => setOpen(true));
    const row = (key) => (
      <Logged key={key}>
        <Slow key="slow" />
      </Logged>
    );
    return <main>{isOpen && [1, 2, 3].map(row)}</main>;
  }
  const root = start(<App />);
  open();
  await vi.waitFor(() => expect(shown()).toBe('000'), 10_000);
  state.count++;
  await settle();
  const times = (entry) => log.filter((each) => each === entry).length;
  expect([shown(), root.$children.length, times('mounted'), times('count 1')]).toEqual(['111', 3, 3, 3]);
  expect(times('created') - times('beforeDestroy')).toBe(3);
});

test('a model outlives being hidden by Suspense or Activity', async () => {
  const [log, state] = [[], observe({ count: 0, waitsFor: null, mode: 'visible' })];
  const Logged = logging(log, state);
  const Reader = observer(() => state.waitsFor && use(state.waitsFor));
  const App = observer(() => (
    <Activity mode={state.mode}>
      <Suspense fallback="waiting">
        <Logged />
        <Reader />
      </Suspense>
    </Activity>
  ));
  start(<App />);
  const [waiting, arrive] = later(' read');
  state.waitsFor = waiting;
  await settle();
  expect(shown()).toContain('waiting');
  arrive();
  await vi.waitFor(() => expect(shown()).toBe('0 read'), 10_000);
  for (const mode of ['hidden', 'visible']) {
    state.mode = mode;
    await pause(20);
  }
  state.count++;
  await settle();
  expect([shown(), log]).toEqual(['1 read', ['created', 'mounted', 'count 1']]);
});

test('a route may have an Outlet, useNavigate and a loader', async () => {
  function Shelf() {
    const navigate = useNavigate();
    return (
      <main onClick={() => navigate('/shelf/old')}>
        {useLoaderData()}
        <Outlet />
      </main>
    );
  }
  const Book = () => <b>{` ${useParams().id} ${useLoaderData()}`}</b>;
  const loader = async ({ params }) => (params.id === 'old' ? redirect('/shelf/2') : `title ${params.id}`);
  const children = [{ path: ':id', component: Book, loader }];
  const router = new Router({ mode: 'history', routes: [{ path: '/shelf', component: Shelf, loader: () => 'Shelf', children }] });
  history.replaceState(null, '', '/shelf/1');
  const root = start(<RouterView />, { router });
  await vi.waitFor(() => expect(shown()).toBe('Shelf 1 title 1'), 10_000);
  document.querySelector('main').click();
  await vi.waitFor(() => expect([shown(), location.pathname]).toEqual(['Shelf 2 title 2', '/shelf/2']), 10_000);
  root.$destroy();
});

test('Testing Library renders a model', async () => {
  const [log, state] = [[], observe({ count: 4 })];
  const Logged = logging(log, state);
  const { unmount } = render(<Logged />, { reactStrictMode: true });
  state.count++;
  await screen.findByText('5');
  unmount();
  await settle();
  expect(log).toEqual(['created', 'mounted', 'count 5', 'beforeDestroy']);
});
