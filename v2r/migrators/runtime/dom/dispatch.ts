// An error in an event handler is reported and the app goes on, as with any other error of the app's.
// React would leave it uncaught.
import { host } from '../helpers/host';
import type { Handler, Loose } from '../types';

let dispatch: { depth: number; model?: Loose } | null = null;

window.addEventListener(
  'error',
  (event) => {
    // A handler that is still running has not thrown: it has set off another listener, as `click()` does.
    if (!dispatch || dispatch.depth || !(event instanceof ErrorEvent)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const rethrow = () => {
      throw event.error;
    };
    host.guarded(rethrow, dispatch.model, 'v-on handler');
  },
  true,
);

export const isDispatching = (): boolean => dispatch !== null;

/** Runs React's delivery of one event. */
export function dispatching(deliver: () => void): void {
  const outer = dispatch;
  dispatch = { depth: 0 };
  try {
    deliver();
  } finally {
    dispatch = outer;
  }
}

/** Binds a method. When it serves as a handler, a promise that it returns is watched for errors. */
export function asHandler(method: Handler, model: Loose): Handler {
  function bound(...args: unknown[]) {
    const current = dispatch;
    if (!current) return method.apply(model, args);
    const isHandler = current.depth++ === 0;
    if (isHandler) current.model = model;
    try {
      const result = method.apply(model, args);
      return isHandler ? host.guarded(() => result, model, 'v-on handler') : result;
    } finally {
      current.depth--;
    }
  }
  // A transition waits for a hook that takes a second parameter.
  return Object.defineProperty(bound, 'length', { value: method.length });
}

/** For a handler that does more than call one method. Vue never sees that method's promise. */
export function unreported(run: () => unknown): void {
  const current = dispatch;
  if (current) current.depth++;
  try {
    run();
  } finally {
    if (current) current.depth--;
  }
}

/** Calls a function of the app's during an event, for a caller that deals with a rejection itself. */
export function answerOf<T>(ask: () => T): T {
  let answer: T;
  unreported(() => (answer = ask()));
  return answer!;
}
