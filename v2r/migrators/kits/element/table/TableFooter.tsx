import { component } from '@v2r/kit';
import clsx from 'clsx';
import { t } from '../shared/config';
import { type Column, leavesOf } from './Column';
import { cellClass, hasGutter, type PartProps, renderGrid, renderGutterCell } from './Grid';
import type { Row } from './types';
import { showable } from './values';

const MOST_DECIMALS = 20;

/** Rounded to the most decimals that any value has, which hides the errors of binary fractions. */
function total(rows: Row[], { property }: Column): number | string {
  const values = rows.map((row) => Number(row[property!])).filter((value) => !Number.isNaN(value));
  if (!values.length) return '';
  const decimals = values.reduce((most, value) => Math.max(most, String(value).split('.')[1]?.length ?? 0), 0);
  return values.reduce((sum, value) => Number((sum + value).toFixed(Math.min(decimals, MOST_DECIMALS))), 0);
}

/** How many groups lie around a column. */
function depthOf(column: Column, among: Column[]): number {
  const group = among.find(({ children }) => leavesOf(children ?? []).includes(column));
  return group ? 1 + depthOf(column, group.children!) : 0;
}

export const TableFooter = component(function TableFooter(part: PartProps) {
  const { table, side } = part;
  const { columns, rows } = table;
  const { summaryMethod, sumText } = table.props;
  const shown = leavesOf(table.columnsAt(side));
  // As in Element, a cell spans as many rows as its header does.
  const headerRows = Math.max(...columns.map((column) => depthOf(column, table.topColumns))) + 1;
  const sums = summaryMethod
    ? summaryMethod({ columns, data: rows })
    : columns.map((column, index) => (index ? total(rows, column) : sumText || t('el.table.sumText')));
  return renderGrid(
    'footer',
    part,
    <tbody className={clsx({ 'has-gutter': hasGutter(part) })}>
      <tr>
        {columns.map((column, index) => (
          <td
            key={column.id}
            colSpan={1}
            rowSpan={headerRows - depthOf(column, table.topColumns)}
            className={clsx(
              [column.id, column.align, column.props.labelClassName, column.className],
              !shown.includes(column) && 'is-hidden',
              ['is-leaf', cellClass()],
            )}
          >
            <div className={clsx('cell', column.props.labelClassName)}>{showable(sums?.[index])}</div>
          </td>
        ))}
        {hasGutter(part) && renderGutterCell(table)}
      </tr>
    </tbody>,
  );
});
