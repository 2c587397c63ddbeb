import { untracked } from './reactivity/tracking';
import type { Loose } from './types';

interface Config extends Record<string, Loose> {
  errorHandler?: ((error: Loose, model: Loose, info: string) => unknown) | null;
  /** The Vue release that the app was written for, if that differs in a way that the app could see. */
  compat?: string;
  /** Whether each model's root element has the model as its `__vue__`. */
  marksElements?: boolean;
}

export const config: Config = {
  errorHandler: null,
  keyCodes: {},
  optionMergeStrategies: {},
  ignoredElements: [],
};

/** Offers an error to the `errorCaptured` hooks above `model`, then to `config.errorHandler`. */
export function handleError(error: unknown, model?: Loose, info = ''): void {
  untracked(() => {
    for (let parent = model?.$parent; parent; parent = parent.$parent) {
      for (const hook of parent.$options.errorCaptured ?? []) {
        try {
          if (hook.call(parent, error, model, info) === false) return;
        } catch (own) {
          report(own, parent, 'errorCaptured hook');
        }
      }
    }
    report(error, model, info);
  });
}

function report(error: unknown, model: Loose, info: string): void {
  try {
    if (config.errorHandler) return void config.errorHandler(error, model, info);
  } catch (own) {
    if (own !== error) console.error(own);
  }
  console.error(error);
}

const watched = new WeakSet<object>();

function handlesRejection(promise: object, info: string): boolean {
  const since = info.includes('watcher "') ? '2.6.13' : '2.6.0';
  return !watched.has(promise) && (config.compat ?? since).localeCompare(since, 'en', { numeric: true }) >= 0;
}

/** Runs the app's code. An error, thrown or rejected, is reported and the caller goes on. */
export function guarded<T>(callback: () => T, model?: Loose, info = ''): T | undefined {
  try {
    const result: Loose = callback();
    if (typeof result?.then === 'function' && typeof result.catch === 'function' && handlesRejection(result, info)) {
      watched.add(result);
      result.catch((error: unknown) => handleError(error, model, `${info} (Promise/async)`));
    }
    return result;
  } catch (error) {
    handleError(error, model, info);
  }
}
