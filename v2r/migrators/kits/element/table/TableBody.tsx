import { css, each, listen, renderSlot } from '@v2r/helpers';
import { component, useUpdated } from '@v2r/kit';
import clsx from 'clsx';
import { Fragment, type SyntheticEvent, useRef } from 'react';
import { renderContent, renderTreePrefix } from './cells';
import { type Column, leavesOf } from './Column';
import { cellClass, type PartProps, renderGrid } from './Grid';
import { OverflowTooltip, type OverflowTooltipHandle } from './OverflowTooltip';
import type { Line } from './RowTree';
import type { CellPlace, Row, TableProps } from './types';
import { forPlace } from './values';

function spanOf({ spanMethod }: TableProps, place: CellPlace): [rows: number, columns: number] {
  const span = spanMethod?.(place);
  if (!span || typeof span !== 'object') return [1, 1];
  return Array.isArray(span) ? span : [span.rowspan, span.colspan];
}

/**
 * All rows render together, and only after the table has taken in new data. A row that rendered by itself
 * could run the app's cell code with an item that the app has already dropped.
 */
export const TableBody = component(function TableBody(part: PartProps) {
  const { table, side } = part;
  const { props, columns, selection } = table;
  const shown = leavesOf(table.columnsAt(side));
  const treeColumn = columns.find(({ type }) => type === 'default');
  const expandColumn = columns.find(({ type }) => type === 'expand');
  const isFlexible = props.fit !== false && columns.some(({ width }) => width === undefined);
  const tooltip = useRef<OverflowTooltipHandle>(null);
  useUpdated(() => side || table.layout.measureHeights());

  function report(
    kind: 'Click' | 'Dblclick' | 'Contextmenu',
    row: Row,
    { target, currentTarget, nativeEvent }: SyntheticEvent,
  ) {
    const cell = [...currentTarget.children].find((child) => child.contains(target as Node));
    const column = columns.find(({ id }) => cell?.classList.contains(id));
    if (kind === 'Click') table.setCurrentRow(row);
    if (column) props[`onCell${kind}`]?.(row, column, cell as HTMLElement, nativeEvent);
    props[`onRow${kind}`]?.(row, column, nativeEvent);
  }

  /** Where the text of a cell over these columns is cut off. Beside flexible columns, a fixed width needs no limit. */
  function cutOffWidth(spanned: Column[]): number | undefined {
    const counted = isFlexible ? spanned.filter(({ width }) => width === undefined) : spanned;
    return counted.length ? counted.reduce((sum, { realWidth }) => sum + realWidth, -2) : undefined;
  }

  function renderCell(line: Line, place: CellPlace) {
    const { row, column, columnIndex } = place;
    const [rowSpan, colSpan] = spanOf(props, place);
    if (!rowSpan || !colSpan) return null;
    return (
      <td
        key={column.id}
        rowSpan={rowSpan}
        colSpan={colSpan}
        className={clsx(
          [column.id, column.align, column.className],
          !shown.includes(column) && 'is-hidden',
          forPlace(props.cellClassName, place),
          cellClass(),
        )}
        style={css(forPlace(props.cellStyle, place))}
        // React tells of no entering where a dialog has been removed from under the mouse.
        ref={listen({
          mouseenter(event) {
            props.onCellMouseEnter?.(row, column, event.currentTarget, event);
            tooltip.current?.enter(event.currentTarget);
          },
          mouseleave(event) {
            tooltip.current?.leave();
            props.onCellMouseLeave?.(row, column, event.currentTarget, event);
          },
        })}
      >
        <div
          className={clsx('cell', column.showOverflowTooltip && 'el-tooltip')}
          style={
            column.showOverflowTooltip
              ? { width: cutOffWidth(columns.slice(columnIndex, columnIndex + colSpan)) }
              : undefined
          }
        >
          {column === treeColumn && renderTreePrefix(table, line)}
          {renderContent(table, place)}
        </div>
      </td>
    );
  }

  function renderLine(line: Line, rowIndex: number) {
    const { row, level, isHidden } = line;
    const isExpanded = table.expandedRows.includes(row);
    return (
      <Fragment key={String((props.rowKey && table.identify(row)) ?? rowIndex)}>
        <tr
          className={clsx(
            'el-table__row',
            props.highlightCurrentRow && row === table.currentRow && 'current-row',
            props.highlightSelectionRow && selection.has(row) && 'selection-row',
            props.stripe && rowIndex % 2 === 1 && 'el-table__row--striped',
            forPlace(props.rowClassName, { row, rowIndex }),
            isExpanded && 'expanded',
            level !== undefined && `el-table__row--level-${level}`,
          )}
          style={css(forPlace(props.rowStyle, { row, rowIndex }), isHidden && { display: 'none' })}
          onClick={(event) => report('Click', row, event)}
          onDoubleClick={(event) => report('Dblclick', row, event)}
          onContextMenu={(event) => report('Contextmenu', row, event)}
          ref={listen({ mouseenter: () => table.hover(rowIndex), mouseleave: () => table.hover(null) })}
        >
          {columns.map((column, columnIndex) => renderCell(line, { row, rowIndex, column, columnIndex }))}
        </tr>
        {expandColumn && isExpanded && (
          <tr>
            <td colSpan={columns.length} className={clsx(cellClass(), 'el-table__expanded-cell')}>
              {renderSlot(expandColumn.props.children, { row, $index: rowIndex })}
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  const lines = expandColumn ? table.rows.map((row) => ({ row })) : table.tree.lines(table.rows);
  return (
    <>
      {renderGrid('body', part, <tbody>{each(lines, renderLine)}</tbody>)}
      <OverflowTooltip ref={tooltip} effect={props.tooltipEffect} />
    </>
  );
});
