import { listen } from '@v2r/helpers';
import { component, follow, isFilled } from '@v2r/kit';
import { leavesOf } from './Column';
import type { PartProps } from './Grid';
import { fixedFrameStyle, rowsStyle } from './heights';
import { TableBody } from './TableBody';
import { TableFooter } from './TableFooter';
import { TableHeader } from './TableHeader';

/** A copy of the table that lies over one of its sides, and shows only the columns that are fixed there. */
export const FixedColumns = component(function FixedColumns(part: PartProps) {
  const { table, side } = part;
  const { layout, props } = table;
  follow(layout);
  const width = leavesOf(table.columnsAt(side)).reduce((sum, column) => sum + column.realWidth, 0);

  function scrollRows(event: WheelEvent) {
    const body = layout.part('body')!;
    const { scrollTop } = body;
    body.scrollBy(event.deltaY ? { top: event.deltaY } : { left: event.deltaX });
    if (body.scrollTop !== scrollTop) event.preventDefault();
  }

  return (
    <div
      ref={listen({ wheel: scrollRows })}
      className={side === 'left' ? 'el-table__fixed' : 'el-table__fixed-right'}
      style={{
        width,
        ...fixedFrameStyle(table),
        right: side === 'right' && layout.scrollY ? layout.gutterY : undefined,
      }}
    >
      {props.showHeader !== false && (
        <div className="el-table__fixed-header-wrapper">
          <TableHeader {...part} />
        </div>
      )}
      <div
        className="el-table__fixed-body-wrapper"
        style={{ top: layout.headerHeight, ...rowsStyle(table, layout.gutterX) }}
      >
        <TableBody {...part} />
        {isFilled(props.appendSlot) && (
          <div className="el-table__append-gutter" style={{ height: layout.appendHeight }} />
        )}
      </div>
      {props.showSummary && (
        <div className="el-table__fixed-footer-wrapper" style={{ display: table.rows.length ? undefined : 'none' }}>
          <TableFooter {...part} />
        </div>
      )}
    </div>
  );
});
