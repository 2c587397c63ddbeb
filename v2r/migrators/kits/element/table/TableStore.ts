import { asStore, changed, type Live, versionOf } from '@v2r/kit';
import { Timer } from '../shared/useTimer';
import { type Column, type ColumnOwner, leavesOf } from './Column';
import { Layout } from './Layout';
import { RowTree } from './RowTree';
import { Selection } from './Selection';
import { sortRows } from './sorting';
import type { Order, Row, Side, TableProps } from './types';
import { valueAt } from './values';

const HOVER_DELAY = 30;

let lastId = 0;

/** A table's columns and rows, and the state that its parts share. */
export class TableStore implements ColumnOwner {
  readonly id = `el-table_${++lastId}`;
  /** The top columns, in the order that they were written in. */
  children: Column[] = [];
  /** The data, filtered and sorted. An edit to a row does not move it. */
  rows: Row[] = [];
  currentRow: Row | null = null;
  expandedRows: Row[] = [];
  readonly selection = new Selection(this);
  readonly tree = new RowTree(this);
  readonly layout = new Layout(this);
  readonly #props: Live<TableProps>;
  readonly #filters = new Map<Column, unknown[]>();
  readonly #hovering = new Timer();
  #hoveredIndex: number | null = null;
  #renderedVersion = -1;
  #data: Row[] = [];
  #sortedBy: Column | null = null;
  /** A `currentRowKey` whose row has not arrived yet. */
  #awaitedKey?: string | number;

  constructor(props: Live<TableProps>) {
    this.#props = props;
    asStore(this);
    props.onChange = () => changed(this);
  }

  get table(): TableStore {
    return this;
  }

  /** From the render that gives the header and the rows a new version until its commit. */
  get isRenderingCells(): boolean {
    return this.#renderedVersion !== versionOf(this);
  }

  noteRendered(version: number): void {
    this.#renderedVersion = version;
  }

  get props(): TableProps {
    return this.#props.current;
  }

  /** The top columns that are fixed to a side, or with no side those that scroll. */
  columnsAt(side: Side): Column[] {
    const hasLeft = this.children.some(({ fixed }) => fixed === true || fixed === 'left');
    return this.children.filter(({ fixed, type }, index) => {
      // The checkboxes stay in front of fixed columns.
      const isLeft = fixed === true || fixed === 'left' || (hasLeft && !fixed && !index && type === 'selection');
      return side === (isLeft ? 'left' : fixed === 'right' ? 'right' : undefined);
    });
  }

  get topColumns(): Column[] {
    return [...this.columnsAt('left'), ...this.columnsAt(undefined), ...this.columnsAt('right')];
  }

  get columns(): Column[] {
    return leavesOf(this.topColumns);
  }

  get hasFixedColumns(): boolean {
    return this.columnsAt(undefined).length < this.children.length;
  }

  get hasGroups(): boolean {
    return this.children.some((column) => column.children?.length);
  }

  /** A row's key, or without `rowKey` the row itself. */
  identify(row: Row): unknown {
    const { rowKey } = this.props;
    return typeof rowKey === 'function' ? rowKey(row) : rowKey ? valueAt(row, rowKey) : row;
  }

  rowsByIdentity(): Map<unknown, Row> {
    return new Map(this.rows.map((row) => [this.identify(row), row]));
  }

  setData(data: Row[]): void {
    const isReplaced = data !== this.#data;
    this.#data = data;
    this.#query();
    this.#keepCurrentRow();
    const expanded = new Set(this.props.rowKey ? this.expandedRows.map((row) => this.identify(row)) : []);
    this.expandedRows = this.rows.filter((row) => this.props.defaultExpandAll || expanded.has(this.identify(row)));
    this.selection.followData(isReplaced);
    this.tree.followData(this.rows);
  }

  #query(): void {
    let rows = [...this.#data];
    for (const [column, values] of this.#filters) {
      const { filterMethod } = column.props;
      if (filterMethod && values.length && this.columns.includes(column))
        rows = rows.filter((row) => values.some((value) => filterMethod(value, row, column)));
    }
    const column = this.#sortedBy;
    this.rows = column && typeof column.sortable !== 'string' ? sortRows(rows, column) : rows;
  }

  sortBy(column: Column | null, order?: Order): void {
    if (this.#sortedBy) this.#sortedBy.order = null;
    if (column) column.order = order;
    this.#sortedBy = order === null ? null : column;
    this.#query();
  }

  changeSort(column: Column, order?: Order): void {
    this.sortBy(column, order);
    this.props.onSortChange?.({ column, prop: column.property, order });
  }

  filterBy(column: Column, values: unknown[]): void {
    column.filteredValue = values;
    this.#filters.set(column, values);
    this.#query();
  }

  changeFilter(column: Column, values: unknown[]): void {
    this.filterBy(column, values);
    this.props.onFilterChange?.({ [column.columnKey || column.id]: values });
  }

  /** Rows that the mouse only passes over do not light up. */
  hover(index: number | null): void {
    this.#hovering.start(() => this.#light(index), HOVER_DELAY);
  }

  /** The copies of a row light up together, and moving the mouse renders nothing again. */
  #light(hovered: number | null): void {
    if (hovered === this.#hoveredIndex) return;
    this.#hoveredIndex = hovered;
    for (const body of this.hasFixedColumns ? this.layout.bodies() : [])
      body
        .querySelectorAll(':scope > .el-table__row')
        .forEach((row, at) => row.classList.toggle('hover-row', at === hovered));
  }

  setCurrentRow(row: Row | null): void {
    const previous = this.currentRow;
    this.currentRow = row;
    if (row !== previous) this.props.onCurrentChange?.(row, previous);
  }

  setCurrentKey(key?: string | number): void {
    if (!this.props.rowKey) return;
    this.#awaitedKey = key;
    this.currentRow = this.rowsByIdentity().get(key) ?? null;
  }

  #keepCurrentRow(): void {
    const { currentRow } = this;
    if (currentRow && !this.rows.includes(currentRow)) {
      const successor = this.rowsByIdentity().get(this.identify(currentRow));
      if (successor) this.currentRow = successor;
      else this.setCurrentRow(null);
    } else if (this.#awaitedKey) {
      this.setCurrentKey(this.#awaitedKey);
      this.#awaitedKey = undefined;
    }
  }

  expandKeys(keys: (string | number)[]): void {
    const wanted = keys.map(String);
    this.expandedRows = wanted.flatMap((key) => this.rows.filter((row) => String(this.identify(row)) === key));
    this.tree.expandKeys(wanted);
  }

  toggleExpansion(row: Row, expanded?: boolean): void {
    if (!this.columns.some(({ type }) => type === 'expand')) return this.tree.toggle(row, expanded);
    const wasExpanded = this.expandedRows.includes(row);
    if (wasExpanded === expanded) return;
    this.expandedRows = wasExpanded ? this.expandedRows.filter((each) => each !== row) : [...this.expandedRows, row];
    this.props.onExpandChange?.(row, [...this.expandedRows]);
  }
}
