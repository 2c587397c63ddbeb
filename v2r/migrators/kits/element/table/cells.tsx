// What goes inside the cells of the body.
import { renderSlot } from '@v2r/helpers';
import { isFilled } from '@v2r/kit';
import clsx from 'clsx';
import type { ReactNode, SyntheticEvent } from 'react';
import { Checkbox } from '../checkbox/Checkbox';
import type { Line } from './RowTree';
import type { TableStore } from './TableStore';
import type { CellPlace } from './types';
import { showable, valueAt } from './values';

const INDENT = 16;

const stop = (event: Event) => event.stopPropagation();

function renderExpander(isExpanded: boolean, icon: string, toggle: () => void): ReactNode {
  function click(event: SyntheticEvent) {
    event.stopPropagation();
    toggle();
  }
  return (
    <div className={clsx('el-table__expand-icon', isExpanded && 'el-table__expand-icon--expanded')} onClick={click}>
      <i className={icon} />
    </div>
  );
}

export function renderContent(table: TableStore, { row, rowIndex: $index, column }: CellPlace): ReactNode {
  const { selectable, index = 1, formatter, children } = column.props;
  switch (column.type) {
    case 'selection':
      return (
        <Checkbox
          value={table.selection.has(row)}
          disabled={Boolean(selectable && !selectable(row, $index))}
          onInput={() => table.selection.toggleByUser(row)}
          nativeOn={{ click: stop }}
        />
      );
    case 'expand':
      return renderExpander(table.expandedRows.includes(row), 'el-icon el-icon-arrow-right', () =>
        table.toggleExpansion(row),
      );
  }
  if (isFilled(children)) return renderSlot(children, { row, column, $index });
  if (column.type === 'index')
    return (
      <div>
        {showable(typeof index === 'function' ? index($index) : $index + (typeof index === 'number' ? index : 1))}
      </div>
    );
  const value = valueAt(row, column.property);
  return showable(formatter ? formatter(row, column, value, $index) : value);
}

/** The indent and the arrow in front of a row of a tree. */
export function renderTreePrefix(table: TableStore, line: Line): ReactNode {
  const { level, branch } = line;
  if (level === undefined) return null;
  const indent = level * (table.props.indent ?? INDENT);
  const icon = branch?.loading ? 'el-icon-loading' : 'el-icon-arrow-right';
  return (
    <>
      {indent > 0 && <span className="el-table__indent" style={{ paddingLeft: indent }} />}
      {branch ? (
        renderExpander(branch.expanded, icon, () => table.tree.loadOrToggle(line))
      ) : (
        <span className="el-table__placeholder" />
      )}
    </>
  );
}
