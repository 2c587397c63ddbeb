// Moving a node drops its focus. Vue leaves it dropped; React moves other nodes and restores focus.

/** Runs a commit, then blurs the focused element if Vue would have moved it or an ancestor. */
export function withVueFocus(commit: () => void): void {
  const focused = document.activeElement as HTMLElement | null;
  const levels: { node: Element; parent: Element; before: Element[] }[] = [];
  for (let node = focused; node?.parentElement && node !== document.body; node = node.parentElement) {
    levels.push({ node, parent: node.parentElement, before: [...node.parentElement.children] });
  }
  commit();
  if (document.activeElement !== focused) return;
  const moved = levels.some(({ node, parent, before }) => {
    const previous = new Set(before);
    const survivors = before.filter((child) => child.parentElement === parent);
    const after = [...parent.children].filter((child) => previous.has(child));
    return vueMoves(node, survivors, after);
  });
  if (moved) focused?.blur();
}

// Vue's list diff works inwards from both ends and moves whatever does not match in place.
function vueMoves(node: Element, before: Element[], after: Element[]): boolean {
  while (after.length) {
    if (before[0] === after[0]) {
      before.shift();
      after.shift();
    } else if (before.at(-1) === after.at(-1)) {
      before.pop();
      after.pop();
    } else {
      const moved = (before[0] === after.at(-1) ? after.pop() : after.shift())!;
      if (moved === node) return true;
      before.splice(before.indexOf(moved), 1);
    }
  }
  return false;
}
