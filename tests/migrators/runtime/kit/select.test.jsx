import { mountApp } from '@v2r';
import { expect, test } from 'vitest';
import { Select } from '../../../../v2r/migrators/kits/element/select/Select';
import versions from '../../../../v2r/migrators/kits/element/shared/library-version.json';
import { settle } from '../seeded.js';
import { stubResizeObserver } from './layout';

test.each([
  ['2.4.0', null, true],
  ['2.4.1', null, false],
  ['2.4.8', ['fern'], false],
  ['2.4.9', ['fern'], true],
])('under Element %s, the mouse over a select of %j brings the icon that clears it: %s', async (release, value, is) => {
  versions.library = release;
  stubResizeObserver();
  document.body.innerHTML = '<div id="app"></div>';
  mountApp(<Select value={value} multiple={Array.isArray(value)} clearable />, '#app');
  await settle();
  document.querySelector('.el-input').dispatchEvent(new MouseEvent('mouseenter'));
  await settle();
  expect(Boolean(document.querySelector('.el-icon-circle-close'))).toBe(is);
});
