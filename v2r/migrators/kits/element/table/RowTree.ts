import { asStore, changed, host } from '@v2r/kit';
import type { TableStore } from './TableStore';
import type { Row } from './types';

/** The state of a row that has child rows, or may load some. */
export interface Branch {
  expanded: boolean;
  loading: boolean;
  loaded: boolean;
  children: Row[];
}

/** A row as it is drawn. */
export interface Line {
  row: Row;
  /** Its depth, if it is part of a tree. */
  level?: number;
  branch?: Branch;
  isHidden?: boolean;
}

/** Rows inside rows. They are told apart by `rowKey`, so without one a table is flat. */
export class RowTree {
  readonly #table: TableStore;
  readonly #branches = new Map<string, Branch>();

  constructor(table: TableStore) {
    this.#table = table;
  }

  #ownChildren(row: Row): Row[] {
    const children = row?.[this.#table.props.treeProps?.children ?? 'children'];
    return Array.isArray(children) ? children : [];
  }

  #isMarked(row: Row): boolean {
    return Boolean(row?.[this.#table.props.treeProps?.hasChildren ?? 'hasChildren']);
  }

  #isLazy(row: Row): boolean {
    return Boolean(this.#table.props.lazy) && this.#isMarked(row);
  }

  #startsOpen(key: string): boolean {
    const { defaultExpandAll, expandRowKeys } = this.#table.props;
    return Boolean(defaultExpandAll || expandRowKeys?.map(String).includes(key));
  }

  #branchOf(row: Row): Branch | undefined {
    // The mark hides a row's own children, also in a table that loads none.
    const canOpen = this.#isMarked(row) ? this.#isLazy(row) : this.#ownChildren(row).length;
    if (!this.#table.props.rowKey || !canOpen) return;
    const key = String(this.#table.identify(row));
    if (!this.#branches.has(key)) {
      const expanded = !this.#isLazy(row) && this.#startsOpen(key);
      const branch: Branch = { expanded, loading: false, loaded: false, children: [] };
      this.#branches.set(
        key,
        asStore(branch, () => changed(this.#table)),
      );
    }
    return this.#branches.get(key);
  }

  lines(rows: Row[], level = 0, isHidden = false): Line[] {
    return rows.flatMap((row) => {
      const branch = this.#branchOf(row);
      if (!branch && !level) return { row, isHidden };
      if (!branch) return [{ row, level, isHidden }, ...this.lines(this.#ownChildren(row), level + 1, true)];
      const children = branch.loaded ? branch.children : this.#ownChildren(row);
      const canExpand = children.length > 0 || !branch.loaded;
      return [
        { row, level, isHidden, branch: canExpand ? branch : undefined },
        ...this.lines(children, level + 1, isHidden || !branch.expanded),
      ];
    });
  }

  /** New data opens again what starts open, and a row that it lacks is forgotten. */
  followData(rows: Row[]): void {
    if (!this.#branches.size) return;
    const keys = new Map(this.lines(rows).map(({ row }) => [String(this.#table.identify(row)), row]));
    for (const [key, branch] of this.#branches) {
      if (!keys.has(key)) this.#branches.delete(key);
      else if (branch.loaded || !this.#isLazy(keys.get(key)!)) branch.expanded ||= this.#startsOpen(key);
    }
  }

  expandKeys(keys: string[]): void {
    for (const [key, branch] of this.#branches) branch.expanded ||= keys.includes(key);
  }

  toggle(row: Row, expanded?: boolean): void {
    const branch = this.#branchOf(row);
    if (!branch || branch.expanded === expanded) return;
    branch.expanded = !branch.expanded;
    this.#table.props.onExpandChange?.(row, branch.expanded);
  }

  loadOrToggle({ row, level, branch }: Line): void {
    if (!branch || branch.loaded || !this.#isLazy(row)) return this.toggle(row);
    branch.loading = true;
    this.#table.props.load?.(row, { ...branch, level }, (children) => {
      Object.assign(branch, { children: host.share(children), loading: false, loaded: true, expanded: true });
      this.#table.props.onExpandChange?.(row, true);
    });
  }
}
