import type { Loose } from '@v2r/helpers';
import { h, type Slot } from '@v2r/kit';
import type { ReactNode } from 'react';
import type { Size } from '../shared/config';
import type { Placement } from '../shared/placement';
import type { Effect } from '../tooltip/Bubble';
import type { Column } from './Column';

/** One item of the app's data. */
export type Row = Loose;
export type Order = 'ascending' | 'descending' | null;
/** A table with fixed columns is drawn up to three times: in full, and once more for each side. */
export type Side = 'left' | 'right' | undefined;

export interface RowPlace {
  row: Row;
  rowIndex: number;
}

export interface CellPlace extends RowPlace {
  column: Column;
  columnIndex: number;
}

/** A value, or a function that gives one for each place. */
export type ByPlace<Place, Value> = Value | ((place: Place) => Value | undefined);
type Style = string | object;
type SortKey = string | ((row: Row, index: number) => unknown);
type RowListener = (row: Row, column: Column | undefined, event: Event) => void;
type CellListener = (row: Row, column: Column, cell: HTMLElement, event: Event) => void;

export interface TableProps {
  data?: Row[];
  /** A field, a dotted path or a function that tells one row from another. */
  rowKey?: string | ((row: Row) => string | number);
  size?: Size;
  /** Either of these fixes the header, and lets the rows scroll. */
  height?: string | number;
  maxHeight?: string | number;
  stripe?: boolean;
  border?: boolean;
  /** Whether columns with no `width` share out the room that is left. */
  fit?: boolean;
  showHeader?: boolean;
  emptyText?: string;
  tooltipEffect?: Effect;
  highlightCurrentRow?: boolean;
  highlightSelectionRow?: boolean;
  currentRowKey?: string | number;
  /** Whether the header's checkbox selects all rows when only some are selected, or else none. */
  selectOnIndeterminate?: boolean;
  defaultSort?: { prop: string; order?: Order };
  defaultExpandAll?: boolean;
  expandRowKeys?: (string | number)[];
  /** Where a row keeps its child rows, or says that it has some to load. */
  treeProps?: { children?: string; hasChildren?: string };
  indent?: number;
  lazy?: boolean;
  load?: (row: Row, node: object, resolve: (children: Row[]) => void) => void;
  showSummary?: boolean;
  sumText?: string;
  summaryMethod?: (table: { columns: Column[]; data: Row[] }) => ReactNode[];
  spanMethod?: (place: CellPlace) => [number, number] | { rowspan: number; colspan: number } | undefined;
  rowClassName?: ByPlace<RowPlace, string>;
  rowStyle?: ByPlace<RowPlace, Style>;
  cellClassName?: ByPlace<CellPlace, string>;
  cellStyle?: ByPlace<CellPlace, Style>;
  headerRowClassName?: ByPlace<{ rowIndex: number }, string>;
  headerRowStyle?: ByPlace<{ rowIndex: number }, Style>;
  headerCellClassName?: ByPlace<CellPlace, string>;
  headerCellStyle?: ByPlace<CellPlace, Style>;
  onSelect?: (selection: Row[], row: Row) => void;
  onSelectAll?: (selection: Row[]) => void;
  onSelectionChange?: (selection: Row[]) => void;
  onCurrentChange?: (row: Row | null, previous: Row | null) => void;
  onSortChange?: (sort: { column: Column; prop?: string; order?: Order }) => void;
  onFilterChange?: (values: Record<string, unknown[]>) => void;
  /** Gets all expanded rows, or for a row of a tree whether that one is. */
  onExpandChange?: (row: Row, expanded: Row[] | boolean) => void;
  onRowClick?: RowListener;
  onRowDblclick?: RowListener;
  onRowContextmenu?: RowListener;
  onCellClick?: CellListener;
  onCellDblclick?: CellListener;
  onCellContextmenu?: CellListener;
  onCellMouseEnter?: CellListener;
  onCellMouseLeave?: CellListener;
  onHeaderClick?: (column: Column, event: Event) => void;
  onHeaderContextmenu?: (column: Column, event: Event) => void;
  onHeaderDragend?: (width: number, previous: number, column: Column, event: Event) => void;
  emptySlot?: Slot;
  appendSlot?: Slot;
  /** The columns. */
  children?: Slot;
}

export interface TableColumnProps {
  type?: 'default' | 'selection' | 'index' | 'expand';
  /** A field or a dotted path. `property` is the same. */
  prop?: string;
  property?: string;
  label?: string;
  /** Its name in `onFilterChange`. */
  columnKey?: string;
  width?: string | number;
  minWidth?: string | number;
  fixed?: boolean | 'left' | 'right';
  resizable?: boolean;
  align?: 'left' | 'center' | 'right';
  headerAlign?: 'left' | 'center' | 'right';
  /** For its cells. */
  classNameProp?: string;
  labelClassName?: string;
  showOverflowTooltip?: boolean;
  showTooltipWhenOverflow?: boolean;
  /** For the type `index`: the first row's number, or a function that gives each row's. */
  index?: number | ((index: number) => ReactNode);
  formatter?: (row: Row, column: Column, value: Loose, index: number) => ReactNode;
  renderHeader?: (create: typeof h, scope: { column: Column; $index: number }) => ReactNode;
  /** With `custom`, the app does the sorting. */
  sortable?: boolean | 'custom';
  sortMethod?: (a: Row, b: Row) => number;
  sortBy?: SortKey | SortKey[];
  sortOrders?: Order[];
  selectable?: (row: Row, index: number) => boolean;
  /** Keeps rows selected, by `rowKey`, when the data is replaced. */
  reserveSelection?: boolean;
  filters?: { text: string; value: Loose }[];
  filterMethod?: (value: Loose, row: Row, column: Column) => boolean;
  filterMultiple?: boolean;
  filterPlacement?: Placement;
  filteredValue?: unknown[];
  /** Gets `{ column, $index }`. */
  headerSlot?: Slot;
  /** A function of `{ row, column, $index }` for its cells, or the columns that it groups. */
  children?: Slot;
}
