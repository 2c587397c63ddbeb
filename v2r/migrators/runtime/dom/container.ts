// A React root that is its element, with no wrapper: it replaces the mount point, and may be moved.
import { dispatching } from './dispatch';
import { placed } from './placement';

export interface Container {
  /** What `createRoot` takes: as much of a DocumentFragment as React uses. */
  fragment: DocumentFragment;
  /** The comment that stands for the root while it renders nothing. */
  anchor: Comment;
  /** React's top nodes. */
  nodes: Set<ChildNode>;
  /** Stops listening, and leaves the nodes where they are. */
  release(): void;
}

export interface ContainerOptions {
  /** Takes React's listeners, in place of <body>. */
  listen?(type: string, listener: (event: Event) => void, flags: AddEventListenerOptions): void;
  onChange?(): void;
}

/** Handlers run before the event bubbles to <body>: they may stop it, or add a listener there that hears it. */
function listenInBody(type: string, listener: (event: Event) => void, flags: AddEventListenerOptions): void {
  const { body } = document;
  const topOf = (event: Event) => event.composedPath().find((_, index, path) => path[index + 1] === body);
  function deliver(event: Event) {
    if (event.currentTarget !== (flags.capture ? body : topOf(event))) return;
    const wasStopped = event.cancelBubble;
    dispatching(() => listener(event));
    // A handler further down stopped it, so this element's other listeners must not hear it.
    if (event.cancelBubble && !wasStopped) event.stopImmediatePropagation();
  }
  const prepare = (event: Event) => topOf(event)?.addEventListener(type, deliver, { ...flags, once: true });
  body.addEventListener(type, flags.capture ? deliver : prepare, { ...flags, capture: true });
}

export function createContainer(target?: ChildNode | null, { listen, onChange }: ContainerOptions = {}): Container {
  const anchor = new Comment();
  const lifetime = new AbortController();
  const nodes = new Set<ChildNode>();
  const last = (): ChildNode => (anchor.parentNode ? anchor : placed([...nodes].at(-1) ?? anchor));
  if (target?.parentNode) target.replaceWith(anchor);

  function place(node: ChildNode, before?: ChildNode | null) {
    if (before) placed(before).before(placed(node));
    else last().after(placed(node));
    anchor.remove();
    nodes.add(node);
    onChange?.();
  }

  const fragment = {
    nodeType: Node.DOCUMENT_FRAGMENT_NODE,
    ownerDocument: document,
    get parentNode() {
      return last().parentNode;
    },
    addEventListener(type: string, listener: (event: Event) => void, options?: boolean | AddEventListenerOptions) {
      const flags = typeof options === 'object' ? options : { capture: options };
      if (listen) listen(type, listener, flags);
      else listenInBody(type, listener, { ...flags, signal: lifetime.signal });
    },
    removeEventListener() {},
    appendChild: (node: ChildNode) => place(node),
    insertBefore: place,
    removeChild(node: ChildNode) {
      if (lifetime.signal.aborted) return;
      nodes.delete(node);
      if (!nodes.size) placed(node).after(anchor);
      placed(node).parentNode?.removeChild(node);
      onChange?.();
    },
  };
  return { fragment: fragment as never, anchor, nodes, release: () => lifetime.abort() };
}
