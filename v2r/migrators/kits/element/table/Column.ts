import { asStore, changed, type Live } from '@v2r/kit';
import { createContext } from 'react';
import type { TableStore } from './TableStore';
import type { Order, TableColumnProps } from './types';

const NARROW = 48;
const MIN_WIDTH = 80;

let lastId = 0;

const pixels = (value: unknown) => parseInt(String(value), 10) || undefined;

const shapesTable = (prop: string) => ['type', 'fixed', 'width', 'minWidth'].includes(prop);

/** A table or a group of columns. */
export interface ColumnOwner {
  readonly id: string;
  readonly table: TableStore;
  children?: Column[];
}

/** A column as its table sees it. Slots and listeners hand these to the app. */
export class Column implements ColumnOwner {
  readonly id: string;
  /** The columns that it groups. */
  children?: Column[] = undefined;
  order?: Order = undefined;
  /** What is ticked in its filter. It takes effect once confirmed. */
  filteredValue: unknown[];
  /** The width that the layout gave it. */
  realWidth = 0;
  draggedWidth?: number = undefined;
  readonly #props: Live<TableColumnProps>;
  readonly #element: () => HTMLElement;
  readonly #table: TableStore;

  constructor(props: Live<TableColumnProps>, owner: ColumnOwner, element: () => HTMLElement) {
    this.#props = props;
    this.#element = element;
    const table = (this.#table = owner.table);
    this.id = `${owner.id}_column_${++lastId}`;
    this.filteredValue = props.current.filteredValue ?? [];
    asStore(this, () => changed(table));
    // The cells render after the columns, so they need no second render if the table's own is under way.
    props.onChange = (names) => (table.isRenderingCells && !names.some(shapesTable)) || changed(table);
  }

  get table(): TableStore {
    return this.#table;
  }

  get props(): TableColumnProps {
    return this.#props.current;
  }

  /** The hidden element that holds its place among the columns. */
  get placeholder(): HTMLElement {
    return this.#element();
  }

  get type() {
    return this.props.type ?? 'default';
  }

  get label() {
    return this.props.label;
  }

  get property() {
    return this.props.prop || this.props.property;
  }

  get columnKey() {
    return this.props.columnKey;
  }

  get filters() {
    return this.props.filters;
  }

  get fixed() {
    return this.props.fixed ?? false;
  }

  get width(): number | undefined {
    return this.draggedWidth ?? pixels(this.props.width) ?? (this.isSpecial ? NARROW : undefined);
  }

  get minWidth(): number {
    return pixels(this.props.minWidth) ?? (this.isSpecial ? NARROW : MIN_WIDTH);
  }

  get align() {
    return this.props.align ? `is-${this.props.align}` : null;
  }

  get headerAlign() {
    return this.props.headerAlign ? `is-${this.props.headerAlign}` : this.align;
  }

  get className(): string | undefined {
    const own = this.props.classNameProp;
    if (this.type === 'expand') return `${own ?? ''} el-table__expand-column`;
    return this.type === 'selection' ? (own ?? 'el-table-column--selection') : own;
  }

  get sortable() {
    return !this.isSpecial && (this.props.sortable ?? false);
  }

  get resizable(): boolean {
    return this.type !== 'selection' && this.type !== 'expand' && (this.props.resizable ?? true);
  }

  get showOverflowTooltip(): boolean {
    return Boolean(this.props.showOverflowTooltip || this.props.showTooltipWhenOverflow);
  }

  private get isSpecial(): boolean {
    return ['selection', 'index', 'expand'].includes(this.type);
  }
}

/** The columns that have cells. */
export const leavesOf = (columns: Column[]): Column[] =>
  columns.flatMap((column) => (column.children?.length ? leavesOf(column.children) : column));

export const ColumnOwnerContext = createContext<ColumnOwner | null>(null);
