// React assumes that each node is where it put it, and takes the whole app down if one is not.
// Transitions, kept-alive pages, directives and DOM libraries all move nodes, so the three methods
// by which React places nodes are taught to follow them.

export interface Motion {
  enter(): void;
  /** Plays a leave transition, then calls `done`. */
  leave(done: () => void): void;
}

/** A node that is out of the page or elsewhere in it -> the comment that holds its place. */
const standIns = new WeakMap<Node, Comment>();
const parked = new WeakSet<Node>();
/** Elements under a `Transition`. */
export const motions = new WeakMap<Node, Motion>();

const { appendChild, insertBefore, removeChild } = Node.prototype;
const placed = (node: Node): Node => (parked.has(node) ? standIns.get(node)! : node);
const isReacts = (node: Node) => Object.keys(node).some((key) => key.startsWith('__reactFiber'));
let appIsMoving = 0;

Object.assign(Node.prototype, {
  appendChild(this: Node, node: Node) {
    appendChild.call(this, placed(node));
    return node;
  },
  insertBefore(this: Node, node: Node, before: Node | null) {
    if (before && before.parentNode !== this && isReacts(before)) {
      const standIn = standIns.get(before);
      before = standIn?.parentNode === this ? standIn : null;
    }
    insertBefore.call(this, placed(node), before);
    return node;
  },
  removeChild(this: Node, node: ChildNode) {
    if (appIsMoving || !node || !(motions.has(node) || (node.parentNode !== this && isReacts(node)))) {
      return removeChild.call(this, node);
    }
    standIns.get(node)?.remove();
    if (!parked.delete(node)) leave(node, () => node.remove());
    return node;
  },
});

function leave(node: Node, done: () => void): void {
  const motion = motions.get(node);
  if (motion && node.parentNode) motion.leave(done);
  else done();
}

function holdPlace(node: Node, parent: Node, before: Node | null): void {
  const standIn = standIns.get(node) ?? new Comment();
  standIns.set(node, standIn);
  insertBefore.call(parent, standIn, before?.parentNode === parent ? before : null);
}

/** Runs code that may move or remove `node`, and says whether it did. React keeps the old place. */
export function keepingPlace(node: Node, action: () => void): boolean {
  const { parentNode, nextSibling } = node;
  appIsMoving++;
  try {
    action();
  } finally {
    appIsMoving--;
  }
  const moved = parentNode !== null && node.parentNode !== parentNode;
  if (moved && !standIns.get(node)?.parentNode) holdPlace(node, parentNode, nextSibling);
  return moved;
}

/** Takes a node out of the page while React goes on believing that it is there. */
export function park(node: ChildNode): void {
  if (!node.parentNode || parked.has(node)) return;
  holdPlace(node, node.parentNode, node);
  parked.add(node);
  leave(node, () => parked.has(node) && node.remove());
}

/** Brings a parked node back, after `sibling` if that is still on its way out. */
export function unpark(node: ChildNode, sibling?: ChildNode): void {
  if (!parked.delete(node)) return;
  const standIn = standIns.get(node)!;
  if (sibling !== node && sibling?.parentNode === standIn.parentNode) sibling.after(standIn);
  standIn.replaceWith(node);
  motions.get(node)?.enter();
}

export const isParked = (node: Node): boolean => parked.has(node);
