import { mountApp, Runtime } from '@v2r';
import Router, { RouterView } from '@v2r/router';
import { useState } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { settle } from '../seeded.js';

function Counter() {
  const [count] = useState(3);
  return <p>{count} seats</p>;
}
const About = () => <p>About</p>;

test('a route takes a component written by hand, beside a loader', async () => {
  document.body.innerHTML = '<div id="app"></div>';
  const routes = [
    { path: '/hooks', component: Counter },
    { path: '/plain', component: About },
    { path: '/lazy', component: () => Promise.resolve(() => <p>Later</p>) },
  ];
  const router = new Router({ mode: 'abstract', routes });
  mountApp(<RouterView />, '#app', { router });
  const shown = [];
  for (const { path } of routes) {
    await router.push(path);
    await settle();
    shown.push(document.body.textContent);
  }
  expect(shown).toEqual(['3 seats', 'About', 'Later']);
});

test('a plain component that throws costs only its page, until the next navigation', async () => {
  document.body.innerHTML = '<div id="app"></div>';
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const handled = (Runtime.config.errorHandler = vi.fn());
  onTestFinished(() => {
    Runtime.config.errorHandler = null;
    logged.mockRestore();
  });
  const owners = { 1: { name: 'Ada' } };
  const Owner = ({ id }) => <p>{owners[id].name}</p>;
  const router = new Router({ mode: 'abstract', routes: [{ path: '/:id', component: Owner, props: true }] });
  mountApp(
    <main>
      Menu <RouterView />
    </main>,
    '#app',
    { router },
  );
  const shown = [];
  for (const path of ['/2', '/1']) {
    await router.push(path);
    await settle();
    shown.push(document.body.textContent);
  }
  expect(shown).toEqual(['Menu ', 'Menu Ada']);
  expect(handled.mock.calls.map(([error, , info]) => [error.name, info])).toEqual([['TypeError', 'render']]);
});
