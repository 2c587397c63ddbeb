import { css, renderSlot } from '@v2r/helpers';
import { component, h, isFilled, useUpdated } from '@v2r/kit';
import clsx from 'clsx';
import type { ReactNode, SyntheticEvent } from 'react';
import { Checkbox } from '../checkbox/Checkbox';
import { since } from '../shared/version';
import { type Column, leavesOf } from './Column';
import { FilterPanel } from './FilterPanel';
import { cellClass, hasGutter, type PartProps, renderGrid, renderGutterCell } from './Grid';
import { nextOrder } from './sorting';
import type { TableStore } from './TableStore';
import type { CellPlace, Order } from './types';
import { useColumnResize } from './useColumnResize';
import { forPlace, showable } from './values';

/** The columns by depth, the groups first. */
function levelsOf(columns: Column[]): Column[][] {
  const inner = columns.flatMap((column) => column.children ?? []);
  return inner.length ? [columns, ...levelsOf(inner)] : [columns];
}

function renderLabel({ selection, rows, props }: TableStore, column: Column, $index: number): ReactNode {
  const { renderHeader, headerSlot } = column.props;
  if (renderHeader) return showable(renderHeader(h, { column, $index }));
  if (column.type !== 'selection')
    return isFilled(headerSlot) ? renderSlot(headerSlot, { column, $index }) : showable(column.label);
  const { isComplete } = selection;
  return (
    <Checkbox
      value={isComplete}
      indeterminate={selection.rows.length > 0 && !isComplete}
      disabled={props.data !== null && !rows.length}
      onInput={() => selection.toggleAllSoon()}
      nativeOn={{ click: (event) => since('2.15.7') || event.stopPropagation() }}
    />
  );
}

export const TableHeader = component(function TableHeader(part: PartProps) {
  const { table, side } = part;
  const { props } = table;
  const levels = levelsOf(table.topColumns);
  const shown = table.columnsAt(side);
  const { isResizing, listenersFor } = useColumnResize(table);
  useUpdated(() => side || table.layout.measureHeights());

  function sort(event: SyntheticEvent, column: Column, order?: Order) {
    event.stopPropagation();
    if (!isResizing.current)
      table.changeSort(column, order && order === column.order ? null : (order ?? nextOrder(column)));
  }

  function renderCell(place: CellPlace) {
    const { column, columnIndex, rowIndex } = place;
    const { labelClassName, filterMethod } = column.props;
    const isLeaf = !column.children?.length;
    function click(event: SyntheticEvent) {
      if (column.sortable && !column.filters) sort(event, column);
      props.onHeaderClick?.(column, event.nativeEvent);
    }
    return (
      <th
        key={column.id}
        colSpan={leavesOf([column]).length}
        rowSpan={isLeaf ? levels.length - rowIndex : 1}
        className={clsx(
          [column.id, column.order, column.headerAlign, column.className, labelClassName],
          { 'is-hidden': !rowIndex && !shown.includes(column), 'is-leaf': isLeaf, 'is-sortable': column.sortable },
          forPlace(props.headerCellClassName, place),
          cellClass(),
        )}
        style={css(forPlace(props.headerCellStyle, place))}
        {...listenersFor(column)}
        onClick={click}
        onContextMenu={(event) => props.onHeaderContextmenu?.(column, event.nativeEvent)}
      >
        <div className={clsx('cell', column.filteredValue.length > 0 && 'highlight', labelClassName)}>
          {renderLabel(table, column, columnIndex)}
          {column.sortable && (
            <span className="caret-wrapper" onClick={(event) => sort(event, column)}>
              <i className="sort-caret ascending" onClick={(event) => sort(event, column, 'ascending')} />
              <i className="sort-caret descending" onClick={(event) => sort(event, column, 'descending')} />
            </span>
          )}
          {(column.filters || filterMethod) && <FilterPanel table={table} column={column} />}
        </div>
      </th>
    );
  }

  return renderGrid(
    'header',
    part,
    <thead className={clsx({ 'is-group': levels.length > 1, 'has-gutter': hasGutter(part) })}>
      {levels.map((row, rowIndex) => (
        <tr
          key={rowIndex}
          className={clsx(forPlace(props.headerRowClassName, { rowIndex }))}
          style={css(forPlace(props.headerRowStyle, { rowIndex }))}
        >
          {row.map((column, columnIndex) => renderCell({ row, rowIndex, column, columnIndex }))}
          {hasGutter(part) && renderGutterCell(table)}
        </tr>
      ))}
    </thead>,
  );
});
