import type { Loose, Props } from '@v2r/helpers';
import {
  component,
  follow,
  type h,
  nextTick,
  type Slot,
  useExpose,
  useLive,
  useMounted,
  useOnce,
  useSync,
  useUpdated,
  withAttrs,
} from '@v2r/kit';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../shared/config';
import { omit } from '../shared/omit';
import { pressKey, setTabStop, skipCheckboxes } from './keyboard';
import { renderItems } from './TreeItem';
import type { TreeNode } from './TreeNode';
import { type Key, type NodeSpec, TreeStore } from './TreeStore';

type Field = string | ((data: Loose, node: TreeNode) => unknown);
type NodeListener = (data: Loose, node: TreeNode, item: object) => void;

export interface CheckState {
  checkedNodes: Props[];
  checkedKeys: Key[];
  halfCheckedNodes: Props[];
  halfCheckedKeys: Key[];
}

export interface TreeProps {
  data?: Props[];
  /** The field that tells one item from another. Everything to do with keys needs it. */
  nodeKey?: string;
  /** Where in an item to find what. */
  props?: { children?: string; label?: Field; disabled?: Field; isLeaf?: Field };
  emptyText?: string;
  iconClass?: string;
  indent?: number;
  highlightCurrent?: boolean;
  currentNodeKey?: Key;
  defaultExpandAll?: boolean;
  defaultExpandedKeys?: Key[];
  autoExpandParent?: boolean;
  expandOnClickNode?: boolean;
  renderAfterExpand?: boolean;
  /** Opening a node closes its siblings. */
  accordion?: boolean;
  showCheckbox?: boolean;
  defaultCheckedKeys?: Key[];
  checkOnClickNode?: boolean;
  /** Checking a node leaves its parent and children alone. */
  checkStrictly?: boolean;
  lazy?: boolean;
  load?: (node: TreeNode, resolve: (children: Props[]) => void) => void;
  filterNodeMethod?: (value: Loose, data: Loose, node: TreeNode) => unknown;
  renderContent?: (create: typeof h, scope: { node: TreeNode; data: Loose; store: TreeStore }) => ReactNode;
  onNodeClick?: NodeListener;
  onNodeExpand?: NodeListener;
  onNodeCollapse?: NodeListener;
  onNodeContextmenu?: (event: Event, ...node: Parameters<NodeListener>) => void;
  onCurrentChange?: (data: Loose, node: TreeNode) => void;
  onCheck?: (data: Loose, state: CheckState) => void;
  onCheckChange?: (data: Loose, checked: boolean, indeterminate: boolean) => void;
  /** Gets `{ node, data }`. */
  children?: Slot;
}

const OWN = `data nodeKey props emptyText iconClass indent highlightCurrent currentNodeKey defaultExpandAll
  defaultExpandedKeys autoExpandParent expandOnClickNode renderAfterExpand accordion showCheckbox defaultCheckedKeys
  checkOnClickNode checkStrictly lazy load filterNodeMethod renderContent children`;

/** What a ref to a tree can do. */
function methodsOf(store: TreeStore) {
  function insertBeside(data: Props, sibling: NodeSpec, step: number) {
    const node = store.getNode(sibling);
    node?.parent?.insert(data, node.parent.childNodes.indexOf(node) + step);
  }
  return {
    filter: (value: unknown) => store.filter(value),
    getNode: (node: NodeSpec) => store.getNode(node),
    getCheckedNodes: (leafOnly?: boolean, withHalfChecked?: boolean) =>
      store.getCheckedNodes(leafOnly, withHalfChecked),
    getCheckedKeys: (leafOnly?: boolean) => store.getCheckedKeys(leafOnly),
    getHalfCheckedNodes: () => store.getHalfCheckedNodes(),
    getHalfCheckedKeys: () => store.getHalfCheckedKeys(),
    setChecked: (node: NodeSpec, checked: boolean, deep?: boolean) => store.getNode(node)?.setChecked(!!checked, deep),
    setCheckedNodes(items: Props[], leafOnly?: boolean) {
      const keys = items.map((item) => store.keyOf(item));
      store.checkOnly(keys, leafOnly);
    },
    setCheckedKeys(keys: Key[], leafOnly?: boolean) {
      store.defaultCheckedKeys = keys;
      store.checkOnly(keys, leafOnly);
    },
    getCurrentNode: () => store.currentNode?.data ?? null,
    getCurrentKey: () => store.currentNode?.key ?? null,
    setCurrentNode: (node: NodeSpec) => store.setCurrent(node),
    setCurrentKey: (key?: Key | null) => store.setCurrent(key),
    append: (data: Props, parent?: NodeSpec) => (parent ? store.getNode(parent) : store.root)?.insert(data),
    insertBefore: (data: Props, sibling: NodeSpec) => insertBeside(data, sibling, 0),
    insertAfter: (data: Props, sibling: NodeSpec) => insertBeside(data, sibling, 1),
    remove: (node: NodeSpec) => store.getNode(node)?.remove(),
    updateKeyChildren(key: Key, items: Props[]) {
      const node = store.getNode(key);
      const added = [...items];
      for (const child of node?.childNodes ?? []) child.remove();
      for (const item of added) node?.insert(item);
    },
  };
}

export const Tree = component<TreeProps>(function Tree(props) {
  const live = useLive(props);
  const store = useOnce(() => new TreeStore(live));
  const { root } = store;
  const self = useExpose({ ...methodsOf(store), store, root, data: props.data });

  const loadsRoot = useOnce(() => Boolean(props.lazy && props.load));
  useSync(props.data, (data) => store.setData(data ?? []), { immediate: !loadsRoot });
  useSync(props.defaultCheckedKeys, (keys) => {
    if (keys === store.defaultCheckedKeys) return;
    store.defaultCheckedKeys = keys;
    store.checkDefaults();
  });
  useSync(props.defaultExpandedKeys, (keys) => store.expandKeys(keys));
  follow(root);

  function prepareKeys() {
    setTabStop(self.$el);
    skipCheckboxes(self.$el);
  }

  useMounted(() => {
    if (!loadsRoot) return prepareKeys();
    root.loadData();
    nextTick(prepareKeys);
  });
  useUpdated(() => skipCheckboxes(self.$el));

  return withAttrs(
    omit(props, OWN),
    <div
      role="tree"
      className={clsx('el-tree', props.highlightCurrent && 'el-tree--highlight-current')}
      onKeyDown={pressKey}
    >
      {renderItems(root)}
      {root.childNodes.every((node) => !node.visible) && (
        <div className="el-tree__empty-block">
          <span className="el-tree__empty-text">{props.emptyText ?? t('el.tree.emptyText')}</span>
        </div>
      )}
      <div className="el-tree__drop-indicator" style={{ display: 'none' }} />
    </div>,
  );
});
