import type { ComponentType } from 'react';
import { lazyComponent } from '../component/resolve';
import { Runtime } from '../model/Runtime';
import type { Loose } from '../types';

export const version: string = Runtime.version;

export const defineComponent = (options: Loose): Loose => options;

type Loader = () => Promise<Loose>;

interface AsyncOptions {
  loader: Loader;
  loadingComponent?: Loose;
  errorComponent?: Loose;
  delay?: number;
  timeout?: number;
  onError?(error: Error, retry: () => void, fail: () => void, attempts: number): unknown;
}

export function defineAsyncComponent(source: Loader | AsyncOptions): ComponentType<Loose> {
  const options: AsyncOptions = typeof source === 'function' ? { loader: source } : source;
  const { loader, loadingComponent: loading, errorComponent: error, delay, timeout, onError } = options;
  const load = (attempts: number): Promise<Loose> =>
    loader().catch((reason) => {
      const failure = reason instanceof Error ? reason : new Error(String(reason));
      if (!onError) throw failure;
      return new Promise((resolve, reject) => {
        const retry = () => resolve(load(attempts + 1));
        onError(failure, retry, () => reject(failure), attempts);
      });
    });
  return lazyComponent(() => ({ component: load(1), loading, error, delay, timeout }));
}
