import { each, renderSlot, text } from '@v2r/helpers';
import { component, follow, h, isFilled, nextTick, useExpose, useSync, useWatch } from '@v2r/kit';
import clsx from 'clsx';
import { type ReactNode, type SyntheticEvent, useRef } from 'react';
import { Checkbox } from '../checkbox/Checkbox';
import { CollapseTransition } from '../shared/CollapseTransition';
import type { TreeNode } from './TreeNode';

export const renderItems = ({ childNodes }: TreeNode): ReactNode =>
  each(childNodes, (node: TreeNode) => <TreeItem key={node.key ?? node.id} node={node} />);

function renderLabel(node: TreeNode): ReactNode {
  const { data, store } = node;
  const { renderContent, children } = store.props;
  if (renderContent) return renderContent(h, { node, data, store });
  if (isFilled(children)) return renderSlot(children, { node, data });
  return <span className="el-tree-node__label">{text(node.label)}</span>;
}

const stop = (event: Event) => event.stopPropagation();

export const TreeItem = component<{ node: TreeNode }>(function TreeItem({ node }) {
  useSync(node.childData, () => node.updateChildren());
  const { store, data, expanded, disabled, checked } = node;
  follow(node);
  follow(store);
  const tree = store.props;
  const { indent = 18, renderAfterExpand = true, expandOnClickNode = true } = tree;
  const self = useExpose({ node });
  const hasExpanded = useRef(false);
  hasExpanded.current ||= expanded;

  const reported = useRef<boolean>(null);
  function reportCheck() {
    const { data, checked, indeterminate } = node;
    if (checked !== reported.current) tree.onCheckChange?.(data, checked, indeterminate);
    reported.current = checked;
  }
  useWatch(node, () => `${node.checked} ${node.indeterminate}`, reportCheck);

  function toggle(event: SyntheticEvent) {
    event.stopPropagation();
    if (node.isLeaf) return;
    if (node.expanded) {
      tree.onNodeCollapse?.(data, node, self);
      return node.collapse();
    }
    node.expand();
    if (tree.accordion) for (const sibling of node.parent!.childNodes) if (sibling !== node) sibling.collapse();
    tree.onNodeExpand?.(data, node, self);
  }

  function check(isChecked: boolean) {
    node.setChecked(isChecked, true);
    nextTick(() =>
      tree.onCheck?.(data, {
        checkedNodes: store.getCheckedNodes(),
        checkedKeys: store.getCheckedKeys(),
        halfCheckedNodes: store.getHalfCheckedNodes(),
        halfCheckedKeys: store.getHalfCheckedKeys(),
      }),
    );
  }

  function click(event: SyntheticEvent) {
    event.stopPropagation();
    store.currentNode = node;
    tree.onCurrentChange?.(data, node);
    if (expandOnClickNode) toggle(event);
    if (tree.checkOnClickNode && !disabled) check(!node.checked);
    tree.onNodeClick?.(data, node, self);
  }

  function openMenu(event: SyntheticEvent) {
    if (!tree.onNodeContextmenu) return;
    event.stopPropagation();
    event.preventDefault();
    tree.onNodeContextmenu(event.nativeEvent, data, node, self);
  }

  return (
    <div
      role="treeitem"
      tabIndex={-1}
      draggable={false}
      aria-expanded={expanded || undefined}
      aria-disabled={disabled || undefined}
      aria-checked={checked || undefined}
      className={clsx('el-tree-node', {
        'is-expanded': expanded,
        'is-current': node.isCurrent,
        'is-hidden': !node.visible,
        'is-focusable': !disabled,
        'is-checked': checked && !disabled,
      })}
      style={{ display: node.visible ? undefined : 'none' }}
      onClick={click}
      onContextMenu={openMenu}
    >
      <div className="el-tree-node__content" style={{ paddingLeft: (node.level - 1) * indent }}>
        <span
          className={clsx(
            node.isLeaf ? 'is-leaf' : { expanded },
            'el-tree-node__expand-icon',
            tree.iconClass || 'el-icon-caret-right',
          )}
          onClick={toggle}
        />
        {tree.showCheckbox && (
          <Checkbox
            value={checked}
            indeterminate={node.indeterminate}
            disabled={disabled}
            onInput={check}
            nativeOn={{ click: stop }}
          />
        )}
        {node.loading && <span className="el-tree-node__loading-icon el-icon-loading" />}
        {renderLabel(node)}
      </div>
      <CollapseTransition show={expanded}>
        {(hasExpanded.current || !renderAfterExpand) && (
          <div role="group" aria-expanded={expanded || undefined} className="el-tree-node__children">
            {renderItems(node)}
          </div>
        )}
      </CollapseTransition>
    </div>
  );
});
