import { asStore, changed } from '@v2r/kit';
import { Timer } from '../shared/useTimer';
import type { TableStore } from './TableStore';
import type { Row } from './types';

/** The rows that are ticked. */
export class Selection {
  rows: Row[] = [];
  readonly #table: TableStore;
  readonly #timer = new Timer();

  constructor(table: TableStore) {
    this.#table = table;
    asStore(this, () => changed(table));
  }

  get #options() {
    return this.#table.columns.find((column) => column.type === 'selection')?.props ?? {};
  }

  get #selectable(): Row[] {
    const { selectable } = this.#options;
    return this.#table.rows.filter((row, index) => !selectable || selectable(row, index));
  }

  get isComplete(): boolean {
    const selected = new Set(this.rows.map((row) => this.#table.identify(row)));
    const rows = this.#selectable;
    return rows.length > 0 && rows.every((row) => selected.has(this.#table.identify(row)));
  }

  has(row: Row): boolean {
    return this.rows.includes(row);
  }

  #change(rows: Row[], beforeReport?: () => void): void {
    if (rows.length === this.rows.length) return;
    this.rows = rows;
    beforeReport?.();
    this.#table.props.onSelectionChange?.([...rows]);
  }

  #with(some: Row[], selected: boolean): Row[] {
    return selected ? [...new Set([...this.rows, ...some])] : this.rows.filter((row) => !some.includes(row));
  }

  toggle(row: Row, selected?: unknown): void {
    this.#change(this.#with([row], typeof selected === 'boolean' ? selected : !this.has(row)));
  }

  toggleByUser(row: Row): void {
    this.#change(this.#with([row], !this.has(row)), () => this.#table.props.onSelect?.([...this.rows], row));
  }

  /** Put off for a moment, so that a call just after new data is set finds the new rows. */
  toggleAllSoon(): void {
    this.#timer.start(() => this.#toggleAll(), 10);
  }

  #toggleAll(): void {
    const { selectOnIndeterminate = true, onSelectAll } = this.#table.props;
    this.#change(this.#with(this.#selectable, !this.isComplete && (selectOnIndeterminate || !this.rows.length)));
    onSelectAll?.([...this.rows]);
  }

  clear(): void {
    this.#change([]);
  }

  followData(isReplaced: boolean): void {
    const table = this.#table;
    const present = table.rowsByIdentity();
    if (this.#options.reserveSelection) this.rows = this.rows.map((row) => present.get(table.identify(row)) ?? row);
    else this.#change(isReplaced ? [] : this.rows.filter((row) => present.has(table.identify(row))));
  }
}
