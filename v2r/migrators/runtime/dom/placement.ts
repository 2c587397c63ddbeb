// Where React's nodes really are. Transitions, kept-alive pages, directives and DOM libraries all move them.

export interface Motion {
  enter(): void;
  /** Plays a leave transition, then calls `done`. */
  leave(done: () => void): void;
}

/** A node that is out of the page or elsewhere in it -> the comment that holds its place. */
export const standIns = new WeakMap<Node, Comment>();
export const parked = new WeakSet<Node>();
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

export const rendered = (node: Node): ChildNode => handles.get(node)?.element() ?? (node as ChildNode);

/** What is on the page for a node of React's. */
export function placed(node: Node): ChildNode {
  const element = rendered(node);
  return parked.has(element) ? standIns.get(element)! : element;
}

export function leave(node: Node, done: () => void): void {
  const motion = motions.get(node);
  if (motion && node.parentNode) motion.leave(done);
  else done();
}

function holdPlace(node: Node, parent: ParentNode, before: ChildNode | null): void {
  const standIn = standIns.get(node) ?? new Comment();
  standIns.set(node, standIn);
  if (before?.parentNode === parent) before.before(standIn);
  else parent.append(standIn);
}

let appIsMoving = 0;

export const isAppMoving = (): boolean => appIsMoving > 0;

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
