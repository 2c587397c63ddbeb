// Each piece of React inside Vue is a React root that listens on its own top element. Its handlers
// so run before those of the Vue elements around it, and either can stop the event.
import { dispatching, isDispatching } from '../dom/dispatch';
import type { Loose } from '../types';

type Listener = [listener: (event: Event) => void, flags: AddEventListenerOptions];

/** The listeners of the roots that each top element belongs to, innermost first. */
const rootsAt = new WeakMap<EventTarget, Set<SlotEvents>>();
const watchedTypes = new Set<string>();
let delivering: Node | undefined;

/** React wants some 250 listeners for each root, so each is added only as its event is on the way. */
function prepare(event: Event): void {
  for (const target of event.composedPath()) rootsAt.get(target)?.forEach((root) => root.listenAt(target, event.type));
  if (/^(mouse|pointer)(over|out)$/.test(event.type)) hideOtherRoots(event as MouseEvent);
}

/** React works out `onMouseEnter` from `relatedTarget`, and goes wrong if that is in another root. */
function hideOtherRoots(event: MouseEvent): void {
  const { relatedTarget } = event;
  function get() {
    if (!delivering && !isDispatching()) return relatedTarget;
    let seen = relatedTarget as Node | null;
    for (let node = seen; node; node = node.parentNode) {
      if (node === delivering) return seen;
      if (rootsAt.get(node)?.size) seen = node.parentNode;
    }
    return delivering ? null : seen;
  }
  Object.defineProperty(event, 'relatedTarget', { get, configurable: true });
}

export class SlotEvents {
  private readonly byType = new Map<string, Listener[]>();

  readonly listen = (type: string, listener: (event: Event) => void, flags: AddEventListenerOptions): void => {
    if (!watchedTypes.has(type)) window.addEventListener(type, prepare, { capture: true, passive: true });
    watchedTypes.add(type);
    function deliver(event: Event) {
      const outer = delivering;
      delivering = event.currentTarget as Loose;
      try {
        dispatching(() => listener(event));
      } finally {
        delivering = outer;
      }
    }
    this.byType.set(type, [...(this.byType.get(type) ?? []), [deliver, flags]]);
  };

  serve(element: EventTarget): void {
    rootsAt.set(element, (rootsAt.get(element) ?? new Set<SlotEvents>()).add(this));
  }

  listenAt(element: EventTarget, type: string): void {
    for (const [listener, flags] of this.byType.get(type) ?? []) element.addEventListener(type, listener, flags);
  }
}
