// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;
export type Props = Record<string, Loose>;

/** The runtime, where an app loads it, puts its error handling and its order of `mounted` hooks here. */
export const host = {
  /** Runs the app's code. An error, thrown or rejected, is reported and the caller goes on. */
  guarded(callback: () => Loose, _model?: Loose, _info?: string): Loose {
    try {
      const result = callback();
      if (typeof result?.then === 'function') result.catch?.(console.error);
      return result;
    } catch (error) {
      console.error(error);
    }
  },
  afterMount: (callback: () => void): void => queueMicrotask(callback),
};

/** For a handler that returns a promise: a rejection is reported, not left unhandled. */
export const reporting =
  <Args extends unknown[]>(handler: (...args: Args) => unknown) =>
  (...args: Args): Loose =>
    host.guarded(() => handler(...args), undefined, 'v-on handler');
