// Runs one app twice: on Vue alone, and on the runtime with its library bridged or translated.
import { Runtime, toComponent } from '@v2r';
import OwnVue from 'vue/dist/vue.runtime.js';
import { expect } from 'vitest';
import { settle } from '../seeded.js';

Object.assign(OwnVue.config, { productionTip: false, devtools: false });

const same = (options) => options;
export const ORIGINAL = { App: OwnVue, Vue: OwnVue, own: same, library: same, use: (plugin) => OwnVue.use(plugin) };
/** A test file adds the rest, before it imports the tests that both ways have to pass. */
export const MIGRATED = { App: Runtime, own: toComponent };

export function mount({ App }, options) {
  document.body.innerHTML = '<div id="app"></div>';
  return new App(options).$mount('#app');
}

/** The page without comments, and with attributes and classes in one order. */
export function page(node = document.body) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const value = ({ name, value }) => (name === 'class' ? [...node.classList].sort().join(' ') : value);
  const attributes = [...node.attributes].filter((each) => value(each) || !/^(class|style)$/.test(each.name));
  const written = attributes.map((each) => ` ${each.name}="${value(each)}"`).sort();
  return `<${node.localName}${written.join('')}>${[...node.childNodes].map(page).join('')}</${node.localName}>`;
}

export async function click(selector) {
  document.querySelector(selector).click();
  await settle();
}

/** `session` gets a side and returns what it saw. Gives that back, for a check that it saw anything. */
export async function expectSame(session) {
  const expected = await session(ORIGINAL);
  expect(await session(MIGRATED)).toEqual(expected);
  return expected;
}
