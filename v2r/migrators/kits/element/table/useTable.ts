import { follow, nextTick, useExpose, useLive, useMounted, useOnce, useSync, useWatch } from '@v2r/kit';
import { useResize } from '../shared/useResize';
import { TableStore } from './TableStore';
import type { Order, Row, TableProps } from './types';

const NO_ROWS: Row[] = [];

/** What a ref to a table can do. */
function membersOf(table: TableStore) {
  const { selection, layout } = table;
  return {
    clearSelection: () => selection.clear(),
    toggleRowSelection: (row: Row, selected?: boolean) => selection.toggle(row, selected),
    toggleAllSelection: () => selection.toggleAllSoon(),
    toggleRowExpansion: (row: Row, expanded?: boolean) => table.toggleExpansion(row, expanded),
    setCurrentRow: (row?: Row) => table.setCurrentRow(row || null),
    clearSort: () => table.sortBy(null),
    sort(prop: string, order: Order) {
      const column = table.columns.find(({ property }) => property === prop);
      if (column) table.changeSort(column, order);
    },
    clearFilter(columnKeys?: string | string[]) {
      for (const column of table.columns)
        if (!columnKeys || [columnKeys].flat().includes(column.columnKey!)) table.filterBy(column, []);
    },
    doLayout: () => layout.update(),
    get selection() {
      return selection.rows;
    },
    get columns() {
      return table.columns;
    },
    get data() {
      return table.props.data;
    },
    get tableData() {
      return table.rows;
    },
    get bodyWrapper() {
      return layout.part('body');
    },
    get $refs() {
      return {
        bodyWrapper: layout.part('body'),
        headerWrapper: layout.part('header'),
        footerWrapper: layout.part('footer'),
      };
    },
  };
}

/** A table's store, kept in step with its props and its size. */
export function useTable(props: TableProps): TableStore {
  const live = useLive(props);
  const table = useOnce(() => new TableStore(live));
  const { layout } = table;
  const immediate = true;
  useExpose(membersOf(table));

  useSync(props.currentRowKey, (key) => table.setCurrentKey(key), { immediate });
  useSync(props.data, (data) => table.setData(Array.isArray(data) ? data : NO_ROWS), { immediate });
  useSync(props.expandRowKeys, (keys) => keys && table.expandKeys(keys), { immediate });
  follow(table);
  follow(layout);
  useWatch(
    table,
    () => layout.gutterY,
    () => layout.fitColumns(),
  );
  useWatch(
    table,
    () => String([live.current.fit, table.columns.map(({ id, width, minWidth }) => [id, width, minWidth])]),
    () => {
      layout.fitColumns();
      nextTick(() => layout.update());
    },
  );
  useMounted(() => {
    const { defaultSort } = live.current;
    for (const column of table.columns) if (column.filteredValue.length) table.filterBy(column, column.filteredValue);
    const sorted = defaultSort?.prop && table.columns.find(({ property }) => property === defaultSort.prop);
    if (sorted) table.sortBy(sorted, defaultSort.order);
    layout.fitColumns();
  });
  useResize(
    () => layout.root,
    () => layout.update(),
  );
  return table;
}
