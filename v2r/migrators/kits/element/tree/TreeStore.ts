import type { Props } from '@v2r/helpers';
import { asStore, changed, host, type Live } from '@v2r/kit';
import type { TreeProps } from './Tree';
import { TreeNode } from './TreeNode';

export type Key = string | number;
/** A node, its data or its key. */
export type NodeSpec = TreeNode | Props | Key;

/** Apps mix numbers and strings as keys. */
const isAmong = (keys: Key[] | undefined, key: Key) => Boolean(keys?.some((each) => String(each) === String(key)));

/** A tree's nodes, and what can be asked of and done to them. */
export class TreeStore {
  readonly root: TreeNode;
  currentNode: TreeNode | null = null;
  /** The keys that are checked when nodes are made anew. */
  defaultCheckedKeys?: Key[];
  readonly #props: Live<TreeProps>;
  #currentKey?: Key | null;
  #nodesByKey = new Map<string, TreeNode>();

  constructor(props: Live<TreeProps>) {
    this.#props = props;
    this.#currentKey = props.current.currentNodeKey;
    this.defaultCheckedKeys = props.current.defaultCheckedKeys;
    this.root = new TreeNode(this, [], null);
    let current = this.currentNode;
    asStore(this, () => {
      for (const node of [current, (current = this.currentNode)]) if (node) changed(node);
    });
    props.onChange = () => changed(this);
  }

  get props(): TreeProps {
    return this.#props.current;
  }

  get childrenField(): string {
    return this.props.props?.children ?? 'children';
  }

  get nodesMap(): Record<string, TreeNode> {
    return Object.fromEntries(this._getAllNodes().map((node) => [node.key, node]));
  }

  _getAllNodes(): TreeNode[] {
    return this.root.descendants();
  }

  keyOf(data: Props): Key {
    return this.props.nodeKey && data?.[this.props.nodeKey];
  }

  createNode(data: Props, parent: TreeNode): TreeNode {
    const { nodeKey, lazy, defaultExpandAll, defaultExpandedKeys, autoExpandParent = true } = this.props;
    const node = new TreeNode(this, host.share(data), parent);
    if (nodeKey) this.#nodesByKey.set(String(node.key), node);
    if (!lazy) node.updateChildren();
    if (defaultExpandAll) node.expand();
    if (nodeKey && defaultExpandedKeys?.includes(node.key)) node.expand(null, autoExpandParent);
    if (nodeKey && this.#currentKey != null && node.key === this.#currentKey) this.currentNode = node;
    return node;
  }

  /** Another list starts afresh. The same one, changed in place, keeps the state of its nodes. */
  setData(data: Props[] = []): void {
    if (data === this.root.data) return this.root.updateChildren();
    this.#nodesByKey.clear();
    this.root.data = data;
    this.root.childNodes = [];
    this.root.updateChildren();
    this.checkDefaults();
  }

  getNode(spec?: NodeSpec | null): TreeNode | null {
    if (spec instanceof TreeNode) return spec;
    if (spec == null) return null;
    if (!this.props.nodeKey) return this._getAllNodes().find((node) => node.data === spec) ?? null;
    const node = this.#nodesByKey.get(String(typeof spec === 'object' ? this.keyOf(spec) : spec));
    return node && isAttached(node) ? node : null;
  }

  setCurrent(spec?: NodeSpec | null): void {
    if (spec == null) this.currentNode = null;
    else this.currentNode = this.getNode(spec) ?? this.currentNode;
  }

  expandKeys(keys: Key[] = []): void {
    for (const key of keys ?? []) this.getNode(key)?.expand(null, this.props.autoExpandParent ?? true);
  }

  checkDefaults(among?: TreeNode[]): void {
    const keys = this.defaultCheckedKeys ?? [];
    const nodes = among?.filter((node) => isAmong(keys, node.key)) ?? keys.map((key) => this.getNode(key));
    for (const node of nodes) node?.setChecked(true, true);
  }

  getCheckedNodes(leafOnly = false, includeHalfChecked = false): Props[] {
    return this._getAllNodes()
      .filter((node) => (node.checked || (includeHalfChecked && node.indeterminate)) && (!leafOnly || node.isLeaf))
      .map((node) => node.data);
  }

  getHalfCheckedNodes(): Props[] {
    return this._getAllNodes()
      .filter((node) => node.indeterminate)
      .map((node) => node.data);
  }

  getCheckedKeys(leafOnly = false): Key[] {
    return this.getCheckedNodes(leafOnly).map((data) => this.keyOf(data));
  }

  getHalfCheckedKeys(): Key[] {
    return this.getHalfCheckedNodes().map((data) => this.keyOf(data));
  }

  /** Checks these nodes and those below them, and no others. */
  checkOnly(keys: Key[], leafOnly = false): void {
    const wanted = new Set(keys.map(String));
    const nodes = this._getAllNodes();
    for (const node of nodes) node.checked = node.indeterminate = false;
    for (const node of nodes.filter(({ key }) => wanted.has(String(key))).sort((a, b) => b.level - a.level)) {
      node.setChecked(true, true);
      if (!leafOnly || this.props.checkStrictly) continue;
      for (const each of [node, ...node.descendants()]) if (!each.isLeaf) each.setChecked(false);
    }
  }

  /** A node stays visible if it or any node below it passes `filterNodeMethod`. */
  filter(value: unknown, node = this.root): void {
    for (const child of node.childNodes) {
      child.visible = Boolean(this.props.filterNodeMethod!(value, child.data, child));
      this.filter(value, child);
    }
    node.visible ||= node.childNodes.some((child) => child.visible);
    if (value && node.visible && !node.isLeaf && !this.props.lazy) node.expand();
  }
}

const isAttached = (node: TreeNode): boolean =>
  !node.parent || (node.parent.childNodes.includes(node) && isAttached(node.parent));
