// Libraries count on an unkeyed child keeping its element while others come and go around it. React pairs
// such children by their places, so each gets the key of the child that it continues.
import type { VNode } from './VNode';

const TEXT_INPUT = /^(text|number|password|search|email|tel|url)$/;

function controlOf({ tag, data }: VNode): unknown {
  const type = tag === 'input' && data?.attrs?.type;
  return TEXT_INPUT.test(type) ? 'text' : type;
}

/** Whether its content is set as a property, and so is not React's. */
export const isFilledByProperty = ({ data }: VNode): boolean =>
  Boolean(data?.domProps && ('innerHTML' in data.domProps || 'textContent' in data.domProps));

const continues = (a: VNode, b: VNode) =>
  a.key === b.key &&
  a.tag === b.tag &&
  a.isComment === b.isComment &&
  !a.data === !b.data &&
  controlOf(a) === controlOf(b) &&
  isFilledByProperty(a) === isFilledByProperty(b);

/** For each new node, the old entry that it continues. The ends of both lists are tried first. */
export function pair<Entry extends { node: VNode }>(before: Entry[], now: VNode[]): (Entry | undefined)[] {
  const old: (Entry | undefined)[] = [...before];
  const paired: (Entry | undefined)[] = [];
  let [first, last, start, end] = [0, old.length - 1, 0, now.length - 1];
  let byKey: Map<unknown, number> | undefined;
  function take(from: number, to: number): boolean {
    if (!old[from] || !continues(old[from].node, now[to])) return false;
    [paired[to], old[from]] = [old[from], undefined];
    return true;
  }
  function search(node: VNode): number {
    if (node.key == null) return old.findIndex((each) => each && continues(each.node, node));
    byKey ??= new Map(before.map((each, index) => [each.node.key, index]));
    return byKey.get(node.key) ?? -1;
  }
  while (first <= last && start <= end) {
    if (!old[first]) first++;
    else if (!old[last]) last--;
    else if (take(first, start)) start++;
    else if (take(last, end) || take(first, end)) end--;
    else if (take(last, start)) start++;
    else take(search(now[start]), start++);
  }
  return paired;
}

/** Gives keys that none of `before` has. A lone child's key depends only on what it is, as `KeepAlive` needs. */
export function keyMaker(before: { key: string }[]): (node: VNode) => string {
  const taken = new Set(before.map(({ key }) => key));
  const counts = new Map<string, number>();
  return ({ tag, key = '' }) => {
    const stem = `${tag}:${String(key)}`;
    let count = counts.get(stem) ?? 0;
    while (taken.has(`${stem}:${count}`)) count++;
    counts.set(stem, count + 1);
    return `${stem}:${count}`;
  };
}
