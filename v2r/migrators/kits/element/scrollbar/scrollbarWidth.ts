let width: number | undefined;

/** The room that the browser's own scrollbar takes: none where it lies over the content. */
export function scrollbarWidth(): number {
  if (width !== undefined) return width;
  const probe = document.createElement('div');
  probe.className = 'el-scrollbar__wrap';
  probe.style.cssText = 'position: absolute; top: -9999px; width: 100px; overflow: scroll; visibility: hidden';
  document.body.append(probe);
  width = probe.offsetWidth - probe.clientWidth;
  probe.remove();
  return width;
}
