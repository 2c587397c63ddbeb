import { css, renderSlot } from '@v2r/helpers';
import { component, isFilled, useUpdated, versionOf, withAttrs } from '@v2r/kit';
import clsx from 'clsx';
import { useLayoutEffect, type WheelEvent } from 'react';
import { t, useSizeOrDefault } from '../shared/config';
import { omit } from '../shared/omit';
import { ColumnOwnerContext } from './Column';
import { FixedColumns } from './FixedColumns';
import { lengthOf, rowsStyle } from './heights';
import { TableBody } from './TableBody';
import { TableFooter } from './TableFooter';
import { TableHeader } from './TableHeader';
import type { TableProps } from './types';
import { useTable } from './useTable';

const OWN = `data rowKey size height maxHeight stripe border fit showHeader emptyText tooltipEffect highlightCurrentRow
  highlightSelectionRow currentRowKey selectOnIndeterminate defaultSort defaultExpandAll expandRowKeys treeProps indent
  lazy load showSummary sumText summaryMethod spanMethod rowClassName rowStyle cellClassName cellStyle
  headerRowClassName headerRowStyle headerCellClassName headerCellStyle width children style`;

/** With more rows than this, their backgrounds change without a transition. */
const MANY_ROWS = 100;

function cssLength(value?: string | number) {
  const length = lengthOf(value);
  return typeof length === 'number' ? `${length}px` : length;
}

export const Table = component<TableProps>(function Table(props) {
  const { height, maxHeight, fit = true, showHeader = true, showSummary, appendSlot } = props;
  const table = useTable(props);
  const { layout, rows, hasGroups } = table;
  const part = { table, version: versionOf(table) };
  useLayoutEffect(() => table.noteRendered(part.version));
  const size = useSizeOrDefault(props.size);
  const [hasLeft, hasRight] = [table.columnsAt('left').length > 0, table.columnsAt('right').length > 0];
  useUpdated(() => layout.measureHeights());

  function scrollSideways({ deltaX, deltaY }: WheelEvent) {
    if (Math.abs(deltaX) >= Math.abs(deltaY)) layout.part('body')?.scrollBy({ left: deltaX });
  }

  return withAttrs(
    omit(props, OWN),
    <div
      ref={layout.attach}
      className={clsx('el-table', size && `el-table--${size}`, {
        'el-table--fit': fit,
        'el-table--striped': props.stripe,
        'el-table--border': props.border || hasGroups,
        'el-table--group': hasGroups,
        'el-table--fluid-height': maxHeight,
        'el-table--scrollable-x': layout.scrollX,
        'el-table--scrollable-y': layout.scrollY,
        'el-table--enable-row-hover': !hasLeft && !hasRight,
        'el-table--enable-row-transition': rows.length > 0 && rows.length < MANY_ROWS,
      })}
      style={css(
        props.style,
        height && { height: cssLength(height) },
        maxHeight && { maxHeight: cssLength(maxHeight) },
      )}
    >
      <div className="hidden-columns">
        <ColumnOwnerContext value={table}>{renderSlot(props.children)}</ColumnOwnerContext>
      </div>
      {showHeader && (
        <div className="el-table__header-wrapper" onWheel={scrollSideways}>
          <TableHeader {...part} />
        </div>
      )}
      <div
        className={`el-table__body-wrapper is-scrolling-${layout.scrollX ? layout.scrollPosition : 'none'}`}
        style={rowsStyle(table)}
        onScroll={() => layout.followScroll()}
      >
        <TableBody {...part} />
        {!props.data?.length && (
          <div
            className="el-table__empty-block"
            style={{
              height: layout.appendHeight ? `calc(100% - ${layout.appendHeight}px)` : '100%',
              width: layout.bodyWidth || undefined,
            }}
          >
            <span className="el-table__empty-text">
              {renderSlot(props.emptySlot, null, props.emptyText || t('el.table.emptyText'))}
            </span>
          </div>
        )}
        {isFilled(appendSlot) && <div className="el-table__append-wrapper">{renderSlot(appendSlot)}</div>}
      </div>
      {showSummary && (
        <div
          className="el-table__footer-wrapper"
          style={{ display: props.data?.length ? undefined : 'none' }}
          onWheel={scrollSideways}
        >
          <TableFooter {...part} />
        </div>
      )}
      {hasLeft && <FixedColumns {...part} side="left" />}
      {hasRight && <FixedColumns {...part} side="right" />}
      {hasRight && (
        <div className="el-table__fixed-right-patch" style={{ width: layout.gutterY, height: layout.headerHeight }} />
      )}
      <div className="el-table__column-resize-proxy" style={{ display: 'none' }} />
    </div>,
  );
});
