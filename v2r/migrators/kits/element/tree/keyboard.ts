import type { KeyboardEvent } from 'react';

const focusable = (tree: HTMLElement) => [...tree.querySelectorAll<HTMLElement>('.is-focusable[role=treeitem]')];

/** Tab stops at one item, and the arrow keys go on from there. */
export function setTabStop(tree: HTMLElement): void {
  const first = tree.querySelector<HTMLElement>('.is-checked[role=treeitem]') ?? focusable(tree)[0];
  if (first) first.tabIndex = 0;
}

export function skipCheckboxes(tree: HTMLElement): void {
  for (const box of tree.querySelectorAll<HTMLElement>('input[type=checkbox]')) box.tabIndex = -1;
}

export function pressKey(event: KeyboardEvent<HTMLElement>): void {
  const item = event.target as HTMLElement;
  if (!item.matches('.el-tree-node')) return;
  const items = focusable(event.currentTarget);
  const index = items.indexOf(item);
  const checkbox = item.querySelector<HTMLElement>('[type=checkbox]');
  if (event.key === 'ArrowUp') items[Math.max(index - 1, 0)].focus();
  else if (event.key === 'ArrowDown') items[(index + 1) % items.length].focus();
  else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') item.click();
  else if (checkbox && (event.key === 'Enter' || event.key === ' ')) checkbox.click();
  else return;
  event.preventDefault();
}
