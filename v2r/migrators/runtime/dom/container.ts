// A React root that is its element, with no wrapper: it replaces the mount point, and may be moved.
import { dispatching } from './dispatch';

export interface Container {
  /** What `createRoot` takes: as much of a DocumentFragment as React uses. */
  fragment: DocumentFragment;
  /** The comment that stands for the root while it renders nothing. */
  anchor: Comment;
  /** Stops listening, and leaves the nodes where they are. */
  release(): void;
}

export function createContainer(target?: Element | null): Container {
  const anchor = new Comment();
  const lifetime = new AbortController();
  const nodes = new Set<ChildNode>();
  const last = (): ChildNode => (anchor.parentNode ? anchor : ([...nodes].at(-1) ?? anchor));
  if (target?.parentNode) target.replaceWith(anchor);

  function place(node: ChildNode, before?: ChildNode | null) {
    if (before) before.before(node);
    else last().after(node);
    anchor.remove();
    nodes.add(node);
  }

  const fragment = {
    nodeType: Node.DOCUMENT_FRAGMENT_NODE,
    ownerDocument: document,
    get parentNode() {
      return last().parentNode;
    },
    addEventListener(type: string, listener: (event: Event) => void, options?: boolean | AddEventListenerOptions) {
      const flags = typeof options === 'object' ? options : { capture: options };
      const deliver = (event: Event) => {
        const wasStopped = event.cancelBubble;
        dispatching(() => listener(event));
        // A handler below <body> stopped it, so <body>'s other listeners must not hear it.
        if (event.cancelBubble && !wasStopped) event.stopImmediatePropagation();
      };
      document.body.addEventListener(type, deliver, { ...flags, signal: lifetime.signal });
    },
    removeEventListener() {},
    appendChild: (node: ChildNode) => place(node),
    insertBefore: place,
    removeChild(node: ChildNode) {
      if (lifetime.signal.aborted) return;
      nodes.delete(node);
      if (!nodes.size) node.after(anchor);
      node.parentNode?.removeChild(node);
    },
  };
  return { fragment: fragment as never, anchor, release: () => lifetime.abort() };
}
