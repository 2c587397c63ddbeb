import { mountApp } from '@v2r';
import Router, { RouterView } from '@v2r/router';
import { useState } from 'react';
import { expect, test } from 'vitest';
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
