// Native listeners, for the few events where React's own props behave differently.
import type { SyntheticEvent } from 'react';
import { host, type Loose } from './host';

type Handler = (...args: Loose[]) => unknown;
/** By event. A name may end in `.once`, `.capture` or `.passive`. */
export type Handlers = Record<string, ((event: Loose) => unknown) | Loose[] | null | undefined>;

const listening = new WeakMap<EventTarget, { names: Set<string>; sources: Map<string, Handlers[]> }>();
// An element has one listener per event, so no flush runs between its handlers. A binding goes first.
const SOURCES = ['binding', 'listen', 'props'];

export function callHandlers(handlers: Loose, args: unknown[], model?: Loose): void {
  for (const handler of [handlers].flat(Infinity))
    if (handler) host.guarded(() => handler(...args), model, 'v-on handler');
}

/** Adds handlers and returns the way to drop them. The listener itself stays, and keeps its place in line. */
export function addHandlers(element: EventTarget, source: string, handlers: Handlers, model?: Loose): () => void {
  const state = listening.get(element) ?? { names: new Set(), sources: new Map() };
  listening.set(element, state);
  const current = () => state.sources.get(source) ?? [];
  state.sources.set(source, [...current(), handlers]);
  for (const name of Object.keys(handlers)) {
    if (state.names.has(name)) continue;
    state.names.add(name);
    const has = (option: string) => name.includes(`.${option}`);
    const listener = (event: Event) => {
      const all = SOURCES.flatMap((each) => state.sources.get(each) ?? []).flatMap((each) => each[name] ?? []);
      // A handler that returns null did not want this event, as when another key was pressed.
      const results = all.map((handler) => host.guarded(() => handler(event), model, 'v-on handler'));
      if (has('once') && results.some((result) => result !== null))
        element.removeEventListener(type, listener, has('capture'));
    };
    const type = name.replace(/\.(once|capture|passive)/g, '');
    element.addEventListener(type, listener, { capture: has('capture'), passive: has('passive') });
  }
  return () => {
    // An element that React is removing still hears its own blur.
    queueMicrotask(() => dropped.delete(drop) && drop());
    const others = () => current().filter((each: Handlers) => each !== handlers);
    const drop = () => state.sources.set(source, others());
    dropped.add(drop);
  };
}

const dropped = new Set<() => void>();

/** Before an element gets new handlers, those that the last render gave it must be gone. */
export function dropOldHandlers(): void {
  for (const drop of dropped) drop();
  dropped.clear();
}

/** `ref={listen({ change: save })}`: handlers on the element itself, not at React's root. */
export function listen(handlers: Handlers | null | undefined, model?: Loose) {
  return (element: EventTarget | null) => {
    dropOldHandlers();
    return element && handlers ? addHandlers(element, 'listen', handlers, model) : undefined;
  };
}

/** Gives `handler` the browser's event in place of React's. Errors are reported as a listener's are. */
export function withNativeEvent(handler: Handler | Handler[] | undefined, model?: Loose) {
  return (event: SyntheticEvent | Event): void => {
    if (!('nativeEvent' in event)) return callHandlers(handler, [event], model);
    const { nativeEvent, currentTarget, target, type } = event;
    // React passes an event up through a root that has moved itself out of this element.
    const path = type === nativeEvent.type ? nativeEvent.composedPath() : [];
    if (path.length && !path.includes(currentTarget)) return;
    const seen = { currentTarget, target, type };
    for (const [name, value] of Object.entries(seen))
      Object.defineProperty(nativeEvent, name, { value, configurable: true });
    callHandlers(handler, [nativeEvent], model);
    for (const name of Object.keys(seen)) Reflect.deleteProperty(nativeEvent, name);
    if (nativeEvent.cancelBubble) event.stopPropagation();
  };
}
