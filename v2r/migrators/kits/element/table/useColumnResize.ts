import { type MouseEvent as ReactMouseEvent, useRef } from 'react';
import { followDrag } from '../shared/drag';
import type { Column } from './Column';
import type { TableStore } from './TableStore';

const GRIP = 8;
const NARROWEST = 30;

/** Lets the user drag the right edge of a header cell, in a table with borders. */
export function useColumnResize(table: TableStore) {
  const isResizing = useRef(false);

  function isOnGrip({ currentTarget, clientX }: ReactMouseEvent<HTMLElement>, column: Column): boolean {
    if (!table.props.border || !column.resizable || column.children?.length) return false;
    return currentTarget.getBoundingClientRect().right - clientX < GRIP;
  }

  function setCursor(cursor: string) {
    if (!isResizing.current) document.body.style.cursor = cursor;
  }

  function start(event: ReactMouseEvent<HTMLElement>, column: Column) {
    const root = table.layout.root!;
    const line = root.querySelector<HTMLElement>(':scope > .el-table__column-resize-proxy')!;
    const cell = event.currentTarget.getBoundingClientRect();
    let width = cell.width;
    function move({ clientX }: { clientX: number }) {
      width = Math.max(NARROWEST, cell.width + clientX - event.clientX);
      Object.assign(line.style, { display: '', left: `${cell.left + width - root.getBoundingClientRect().left}px` });
    }
    isResizing.current = true;
    move(event);
    followDrag(move, () => {
      line.style.display = 'none';
      document.body.style.cursor = '';
      column.draggedWidth = width;
      table.props.onHeaderDragend?.(width, cell.width, column, event.nativeEvent);
      // The click that ends the drag must not sort.
      setTimeout(() => (isResizing.current = false));
    });
  }

  const listenersFor = (column: Column) => ({
    onMouseMove: (event: ReactMouseEvent<HTMLElement>) => setCursor(isOnGrip(event, column) ? 'col-resize' : ''),
    onMouseOut: () => setCursor(''),
    onMouseDown: (event: ReactMouseEvent<HTMLElement>) => isOnGrip(event, column) && start(event, column),
  });
  return { isResizing, listenersFor };
}
