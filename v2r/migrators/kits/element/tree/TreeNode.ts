import type { Loose, Props } from '@v2r/helpers';
import { asStore, changed, host, outsideRender } from '@v2r/kit';
import type { Key, TreeStore } from './TreeStore';

let lastId = 0;

/** One item of the app's data with its state in the tree. Slots, listeners and `getNode` hand these to the app. */
export class TreeNode {
  readonly id = lastId++;
  readonly store: TreeStore;
  readonly parent: TreeNode | null;
  readonly level: number;
  data: Loose;
  childNodes: TreeNode[] = [];
  checked = false;
  indeterminate = false;
  expanded = false;
  visible = true;
  loaded = false;
  loading = false;

  constructor(store: TreeStore, data: Loose, parent: TreeNode | null) {
    this.store = store;
    this.data = data;
    this.parent = parent;
    this.level = parent ? parent.level + 1 : 0;
    asStore(this, (name) => {
      changed(this);
      // The tree shows a text when all its nodes are hidden.
      if (name === 'visible' && this.level === 1) changed(parent!);
    });
  }

  get key(): Key {
    return this.store.keyOf(this.data);
  }

  get label(): string {
    return this.field('label');
  }

  get disabled(): boolean {
    return Boolean(this.field('disabled'));
  }

  get isCurrent(): boolean {
    return this.store.currentNode === this;
  }

  get isLeaf(): boolean {
    if (this.awaitsLoad) return this.store.props.props?.isLeaf !== undefined && this.field('isLeaf') === true;
    return !this.childNodes.length;
  }

  get nextSibling(): TreeNode | null {
    return this.sibling(1);
  }

  get previousSibling(): TreeNode | null {
    return this.sibling(-1);
  }

  /** The list in the app's data that its children come from. */
  get childData(): Props[] | undefined {
    return this.parent ? this.data?.[this.store.childrenField] : this.data;
  }

  private get awaitsLoad(): boolean {
    return Boolean(this.store.props.lazy) && !this.loaded;
  }

  private sibling(step: number): TreeNode | null {
    const siblings = this.parent?.childNodes ?? [];
    return siblings[siblings.indexOf(this) + step] ?? null;
  }

  private field(name: 'label' | 'disabled' | 'isLeaf'): Loose {
    const source = this.store.props.props?.[name] ?? name;
    return typeof source === 'function' ? source(this.data, this) : this.data?.[source];
  }

  /** All nodes below it, each before its own children. */
  descendants(): TreeNode[] {
    return this.childNodes.flatMap((child) => [child, ...child.descendants()]);
  }

  /** Makes these its children. An item that already has a node keeps it, and so its state. */
  setChildren(items: Props[]): void {
    const existing = new Map(this.childNodes.map((child) => [child.data, child]));
    this.childNodes = items.map((item) => existing.get(item) ?? this.store.createNode(item, this));
  }

  /** Catches up with changes that the app made to its data. */
  updateChildren(): void {
    const items = this.childData ?? [];
    if (!this.store.props.lazy) return this.setChildren(items);
    const loaded = this.childNodes.map((child) => child.data);
    this.setChildren([...new Set([...loaded, ...items])]);
  }

  /** Adds to the app's data too. */
  insert(item: Props, index = this.childNodes.length): void {
    if (!this.childData) host.set(this.data, this.store.childrenField, []);
    if (!this.childData!.includes(item)) this.childData!.splice(index, 0, item);
    this.childNodes = this.childNodes.toSpliced(index, 0, this.store.createNode(item, this));
  }

  /** Removes from the app's data too. */
  remove(): void {
    const { parent } = this;
    if (!parent) return;
    const index = parent.childData?.indexOf(this.data) ?? -1;
    if (index >= 0) parent.childData!.splice(index, 1);
    parent.childNodes = parent.childNodes.filter((child) => child !== this);
    if (this.isCurrent) this.store.currentNode = null;
  }

  expand(done?: (() => void) | null, withAncestors?: boolean): void {
    const open = () => {
      for (let node = this.parent; withAncestors && node?.parent; node = node.parent) node.expanded = true;
      this.expanded = true;
      done?.();
    };
    if (!this.awaitsLoad || !this.store.props.load) return open();
    this.loadData(() => {
      if (this.checked) this.setChecked(true, true);
      else this.summarise();
      open();
    });
  }

  collapse(): void {
    this.expanded = false;
  }

  loadData(done?: () => void): void {
    if (!this.awaitsLoad || this.loading) return;
    this.loading = true;
    const resolve = (items: Props[]) => {
      this.childNodes = [];
      this.setChildren(items);
      this.loaded = true;
      this.loading = false;
      this.store.checkDefaults(this.childNodes);
      done?.();
    };
    outsideRender(() => this.store.props.load?.(this, resolve));
  }

  /** With `deep`, the nodes below follow, except for disabled ones. The nodes above always do. */
  setChecked(checked: boolean, deep?: boolean): void {
    this.checked = checked === true;
    this.indeterminate = false;
    if (this.store.props.checkStrictly) return;
    // A node that a disabled child keeps half checked could otherwise never be unchecked.
    const unchecked = this.childNodes.filter((child) => !child.checked);
    if (unchecked.length && unchecked.every((child) => child.disabled)) this.checked = false;
    if (deep) this.cascade(this.checked);
    this.parent?.summarise();
  }

  private cascade(checked: boolean): void {
    for (const child of this.childNodes) {
      if (!child.disabled) child.checked = checked;
      child.indeterminate = false;
      // A disabled node that stays checked keeps those below it checked.
      child.cascade(checked || child.checked);
    }
    if (this.childNodes.some((child) => !child.checked)) this.followChildren();
  }

  private followChildren(): void {
    this.checked = this.childNodes.every((child) => child.checked);
    this.indeterminate = !this.checked && this.childNodes.some((child) => child.checked || child.indeterminate);
  }

  private summarise(): void {
    if (!this.parent || !this.childNodes.length || this.store.props.checkStrictly) return;
    this.followChildren();
    this.parent.summarise();
  }
}
