import clsx from 'clsx';
import type { ReactNode } from 'react';
import { since } from '../shared/version';
import type { TableStore } from './TableStore';
import type { Side } from './types';

export interface PartProps {
  table: TableStore;
  side?: Side;
  /** The store's version. A part renders again when that changes. */
  version: number;
}

/** Whether a header or footer leaves room above or below the rows' scrollbar. */
export const hasGutter = ({ table, side }: PartProps): boolean => !side && table.layout.gutterWidth > 0;

export const cellClass = (): string => (since('2.15.6') ? 'el-table__cell' : '');

export function renderGutterCell({ layout }: TableStore): ReactNode {
  return (
    <th
      className={clsx(cellClass(), 'gutter')}
      style={{ width: layout.gutterY, display: layout.scrollY ? undefined : 'none' }}
    />
  );
}

/** The <table> of a header, body or footer, with the widths of its columns. */
export function renderGrid(name: 'header' | 'body' | 'footer', part: PartProps, content: ReactNode): ReactNode {
  const { columns, layout } = part.table;
  // The stylesheet has no rules in place of these attributes.
  const attributes = { cellSpacing: 0, cellPadding: 0, border: 0 };
  return (
    <table {...attributes} className={`el-table__${name}`} style={{ width: layout.bodyWidth || undefined }}>
      <colgroup>
        {columns.map(({ id, realWidth }) => (
          <col key={id} {...{ name: id }} width={realWidth} />
        ))}
        {name !== 'body' && hasGutter(part) && <col {...{ name: 'gutter' }} width={layout.gutterY} />}
      </colgroup>
      {content}
    </table>
  );
}
