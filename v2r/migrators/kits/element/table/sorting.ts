import type { Loose } from '@v2r/helpers';
import type { Column } from './Column';
import type { Order, Row } from './types';
import { valueAt } from './values';

const ORDERS: Order[] = ['ascending', 'descending', null];

/** The order that a click on its header leads to. */
export function nextOrder(column: Column): Order {
  const orders = column.props.sortOrders ?? ORDERS;
  return column.order === undefined ? orders[0] : orders[(orders.indexOf(column.order) + 1) % orders.length];
}

const compare = (a: Loose, b: Loose) => (a < b ? -1 : a > b ? 1 : 0);

/** Descending is the exact reverse of ascending, among equal rows too. */
export function sortRows(rows: Row[], column: Column): Row[] {
  const { sortMethod, sortBy = column.property } = column.props;
  const sign = column.order === 'descending' ? -1 : 1;
  const keysOf = (row: Row, index: number) =>
    sortMethod ? [] : [sortBy].flat().map((key) => (typeof key === 'function' ? key(row, index) : valueAt(row, key)));
  return rows
    .map((row, index) => ({ row, index, keys: keysOf(row, index) }))
    .sort((a, b) => {
      const order = sortMethod
        ? sortMethod(a.row, b.row)
        : a.keys.map((key, at) => compare(key, b.keys[at])).find(Boolean);
      return sign * (order || a.index - b.index);
    })
    .map(({ row }) => row);
}
