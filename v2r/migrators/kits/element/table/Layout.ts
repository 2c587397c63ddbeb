import { asStore, changed } from '@v2r/kit';
import { scrollbarWidth } from '../scrollbar/scrollbarWidth';
import type { TableStore } from './TableStore';

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Columns with no `width` share the spare room in proportion to `minWidth`. The first takes what rounding leaves. */
export function shareOut(columns: { width?: number; minWidth: number }[], room: number): number[] {
  const widths = columns.map(({ width, minWidth }) => width ?? minWidth);
  const flexible = columns.flatMap(({ width }, index) => (width === undefined ? index : []));
  const spare = room - sum(widths);
  if (spare <= 0 || !flexible.length) return widths;
  const rate = spare / sum(flexible.map((index) => widths[index]));
  for (const index of flexible.slice(1)) widths[index] += Math.floor(widths[index] * rate);
  widths[flexible[0]] += room - sum(widths);
  return widths;
}

/** A table's measurements. */
export class Layout {
  readonly gutterWidth = scrollbarWidth();
  /** The width of the columns together. */
  bodyWidth = 0;
  scrollX = false;
  scrollY = false;
  scrollPosition: 'left' | 'middle' | 'right' = 'left';
  tableHeight = 0;
  headerHeight = 0;
  footerHeight = 0;
  appendHeight = 0;
  #root: HTMLElement | null = null;
  readonly #table: TableStore;

  constructor(table: TableStore) {
    this.#table = table;
    // Only these two concern the cells. The rest shape the frames around them.
    asStore(this, (name) => changed(name === 'bodyWidth' || name === 'scrollY' ? table : this));
  }

  readonly attach = (root: HTMLElement | null): void => void (this.#root = root ?? this.#root);

  get root(): HTMLElement | null {
    return this.#root;
  }

  /** The room that the rows' vertical scrollbar takes. */
  get gutterY(): number {
    return this.scrollY ? this.gutterWidth : 0;
  }

  get gutterX(): number {
    return this.scrollX && this.#table.rows.length ? this.gutterWidth : 0;
  }

  /** The room for the rows in a table of a given height. The footer overlaps them by its border. */
  get bodyHeight(): number {
    return this.tableHeight - this.headerHeight - this.footerHeight + (this.#table.props.showSummary ? 1 : 0);
  }

  part(name: 'header' | 'body' | 'footer'): HTMLElement | null | undefined {
    return this.#root?.querySelector<HTMLElement>(`:scope > .el-table__${name}-wrapper`);
  }

  /** The rows' own, and those of the fixed columns. */
  bodies(): Element[] {
    const wrappers = ':is(:scope > .el-table__body-wrapper, :scope > * > .el-table__fixed-body-wrapper)';
    return [...(this.#root?.querySelectorAll(`${wrappers} > table > tbody`) ?? [])];
  }

  /** Only this measures the footer, so the rows keep their room when it comes or goes with the data. */
  update(): void {
    this.footerHeight = this.part('footer')?.offsetHeight ?? 0;
    this.measureHeights();
    this.fitColumns();
  }

  fitColumns(): void {
    const { columns, props } = this.#table;
    const room = (this.#root?.clientWidth ?? 0) - this.gutterY;
    const widths = shareOut(columns, props.fit === false ? 0 : room);
    columns.forEach((column, index) => (column.realWidth = widths[index]));
    this.bodyWidth = sum(widths);
    this.scrollX = this.bodyWidth > room;
  }

  measureHeights(): void {
    const body = this.part('body');
    if (!this.#root?.offsetWidth || !body) return;
    const { height, maxHeight } = this.#table.props;
    this.tableHeight = this.#root.clientHeight;
    this.headerHeight = this.part('header')?.offsetHeight ?? 0;
    this.appendHeight = body.querySelector<HTMLElement>(':scope > .el-table__append-wrapper')?.offsetHeight ?? 0;
    this.scrollY = Boolean(height || maxHeight) && body.querySelector('table')!.offsetHeight > this.bodyHeight;
  }

  /** Moves the header, the footer and the fixed columns along with the rows. */
  followScroll(): void {
    const { scrollLeft, scrollTop, scrollWidth, offsetWidth } = this.part('body')!;
    for (const part of [this.part('header'), this.part('footer')]) if (part) part.scrollLeft = scrollLeft;
    for (const fixed of this.#root!.querySelectorAll(':scope > * > .el-table__fixed-body-wrapper'))
      fixed.scrollTop = scrollTop;
    this.scrollPosition = scrollLeft >= scrollWidth - offsetWidth - 1 ? 'right' : scrollLeft ? 'middle' : 'left';
  }
}
