/** Scrolls the scrollbar around an item by as little as shows it. */
export function reveal(item?: HTMLElement | null): void {
  const list = item?.closest<HTMLElement>('.el-scrollbar__wrap');
  if (!item || !list) return;
  let top = 0;
  for (let at: Element | null = item; at instanceof HTMLElement && list.contains(at); at = at.offsetParent)
    top += at.offsetTop;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + item.offsetHeight - list.clientHeight));
}
