// React assumes that each node is where it put it, and takes the whole app down if one is not. So the three
// methods by which React places nodes are taught to follow those that have moved.
import { handles, isAppMoving, leave, motions, parked, placed, standIns } from './placement';

function nodesFor(node: Node): Node[] {
  const marker = handles.get(node)?.marker;
  if (!marker) return [placed(node)];
  return placed(node).parentNode === marker.parentNode ? [placed(node), marker] : [marker];
}

/** Code that looks for a node in the wrong one of these still gets its error. */
const isOutsideApp = (parent: Node) => /^(HTML|HEAD|BODY|#document)$/.test(parent.nodeName);

const isAwayFrom = (parent: Node, node: Node | null) =>
  node instanceof Node && node.parentNode !== parent && (standIns.has(node) || !isOutsideApp(parent));

const taught = new WeakSet<Node>();

/** For one parent, or with `Node.prototype` for all. */
export function followMoves(parent: Node): void {
  if (taught.has(parent) || taught.has(Node.prototype)) return;
  taught.add(parent);
  const { appendChild, insertBefore, removeChild } = parent;
  Object.assign(parent, {
    appendChild(this: Node, node: Node) {
      for (const each of nodesFor(node)) appendChild.call(this, each);
      return node;
    },
    insertBefore(this: Node, node: Node, before: Node | null) {
      if (before && handles.has(before)) before = nodesFor(before).find((each) => each.parentNode === this) ?? null;
      else if (before && isAwayFrom(this, before)) {
        const standIn = standIns.get(before);
        before = standIn?.parentNode === this ? standIn : null;
      }
      for (const each of nodesFor(node)) insertBefore.call(this, each, before);
      return node;
    },
    removeChild(this: Node, node: ChildNode) {
      if (handles.has(node)) {
        handles.get(node)!.remove();
        return node;
      }
      if (isAppMoving() || !(isAwayFrom(this, node) || motions.has(node))) return removeChild.call(this, node);
      standIns.get(node)?.remove();
      if (!parked.delete(node)) leave(node, () => node.remove());
      return node;
    },
  });
}
