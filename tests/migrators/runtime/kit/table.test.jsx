import { mountApp } from '@v2r';
import { expect, test } from 'vitest';
import versions from '../../../../v2r/migrators/kits/element/shared/library-version.json';
import { Table } from '../../../../v2r/migrators/kits/element/table/Table';
import { TableColumn } from '../../../../v2r/migrators/kits/element/table/TableColumn';
import { settle } from '../seeded.js';
import { stubResizeObserver } from './layout';

test.each([
  ['2.15.5', 0],
  ['2.15.6', 2],
])('under Element %s, %i cells have the class that its stylesheet knows', async (release, count) => {
  versions.library = release;
  stubResizeObserver();
  document.body.innerHTML = '<div id="app"></div>';
  mountApp(
    <Table data={[{ name: 'Fern' }]}>
      <TableColumn prop="name" />
    </Table>,
    '#app',
  );
  await settle();
  expect(document.querySelector('td').textContent).toBe('Fern');
  expect(document.querySelectorAll('.el-table__cell:not(.gutter)')).toHaveLength(count);
});
