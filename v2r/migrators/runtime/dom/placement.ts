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

/** An element that React holds off the page, in place of one that a bridged library renders. */
export interface Handle {
  element(): ChildNode;
  /** Follows the element, and keeps its place if the library moves it away. */
  marker: Comment;
  remove(): void;
}
export const handles = new WeakMap<Node, Handle>();
/** Told when something else comes to stand for a node. */
export const followers = new WeakMap<Node, () => void>();

const { appendChild, insertBefore, removeChild } = Node.prototype;
export const rendered = (node: Node): ChildNode => handles.get(node)?.element() ?? (node as ChildNode);

/** What is on the page for a node of React's. */
export function placed(node: Node): ChildNode {
  const element = rendered(node);
  return parked.has(element) ? standIns.get(element)! : element;
}

function nodesFor(node: Node): Node[] {
  const marker = handles.get(node)?.marker;
  if (!marker) return [placed(node)];
  return placed(node).parentNode === marker.parentNode ? [placed(node), marker] : [marker];
}

const isReacts = (node: Node) => Object.keys(node).some((key) => key.startsWith('__reactFiber'));
let appIsMoving = 0;

Object.assign(Node.prototype, {
  appendChild(this: Node, node: Node) {
    for (const each of nodesFor(node)) appendChild.call(this, each);
    return node;
  },
  insertBefore(this: Node, node: Node, before: Node | null) {
    if (before && handles.has(before)) before = nodesFor(before).find((each) => each.parentNode === this) ?? null;
    else if (before && before.parentNode !== this && isReacts(before)) {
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
    const isAway = node && node.parentNode !== this && (isReacts(node) || parked.has(node));
    if (appIsMoving || !(isAway || motions.has(node))) {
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
  followers.get(node)?.();
  leave(node, () => parked.has(node) && node.remove());
}

/** Brings a parked node back, after `sibling` if that is still on its way out. */
export function unpark(node: ChildNode, sibling?: ChildNode): void {
  if (!parked.delete(node)) return;
  const standIn = standIns.get(node)!;
  if (sibling !== node && sibling?.parentNode === standIn.parentNode) sibling.after(standIn);
  standIn.replaceWith(node);
  followers.get(node)?.();
  motions.get(node)?.enter();
}

export const isParked = (node: Node): boolean => parked.has(node);
