/** Follows the mouse until its button is released. No text gets selected meanwhile. */
export function followDrag(onMove: (event: MouseEvent) => void, onEnd?: () => void): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  function end() {
    dragging.abort();
    onEnd?.();
  }
  document.addEventListener('mousemove', onMove, { signal });
  document.addEventListener('mouseup', end, { signal });
  for (const type of ['selectstart', 'dragstart'])
    document.addEventListener(type, (event) => event.preventDefault(), { signal });
}
