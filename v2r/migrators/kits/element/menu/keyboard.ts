// The keys of a horizontal menu. They act through mouse events, so that a key does just what the mouse would.

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function onKey(element: HTMLElement, top: HTMLElement, move: (step: number) => void): void {
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') return void top.dispatchEvent(new MouseEvent('mouseleave'));
    if (event.key in STEPS) move(STEPS[event.key]);
    else if (event.key === 'Enter' || event.key === ' ') element.click();
    else return;
    event.preventDefault();
    if (element !== top) event.stopPropagation();
  });
}

export function enableKeys(bar: HTMLElement): void {
  for (const top of bar.querySelectorAll<HTMLElement>(':scope > *')) {
    const items = [...top.querySelectorAll<HTMLElement>(':scope .el-menu li')];
    let focused = 0;
    function focus(index: number) {
      focused = (index + items.length) % items.length;
      items[focused]?.focus();
    }
    top.tabIndex = 0;
    onKey(top, top, (step) => {
      top.dispatchEvent(new MouseEvent('mouseenter'));
      focus(step > 0 ? 0 : -1);
    });
    for (const item of items) onKey(item, top, (step) => focus(focused + step));
  }
}
