import { mountApp } from '@v2r';
import { fromLibrary, installLibrary, libraryComponent } from '@v2r/options';
import Vue from '@v2r/options/api';
import { expect, test } from 'vitest';
import { MIGRATED, page } from './sides.js';

const countReaders = (appData) => [appData.readers.size];
Object.assign(MIGRATED, { Vue, library: fromLibrary, use: installLibrary, countReaders });
await import('./features.js');
await import('./trees.js');
await import('./react.jsx');

test('a library finds its prefixed children by their tags in kebab case', () => {
  const frame = {
    render(h) {
      return h('p', this.$slots.default.map((node) => node.componentOptions.tag).join());
    },
  };
  const part = { render: (h) => h('i') };
  installLibrary({ install: (given) => [given.component('ShedRoof', part), given.component('Door', part)] });
  const [Frame, ShedRoof, Door] = [fromLibrary(frame), libraryComponent('ShedRoof'), libraryComponent('Door')];
  mountApp(
    <Frame>
      <ShedRoof />
      <Door />
    </Frame>,
    '#app',
  );
  expect(page()).toBe('<body><p>shed-roof,Door</p></body>');
});
