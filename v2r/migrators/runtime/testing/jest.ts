// Two habits of Jest and Mocha that Vitest does not share.
import type { Loose } from '../types';

/** A test that ends by calling `done`. */
export const withDone = (test: (done: Loose) => unknown) => (): Promise<void> =>
  new Promise((resolve, reject) => {
    const done = (error?: unknown) => (error ? reject(error) : resolve());
    Promise.resolve(test(Object.assign(done, { fail: reject }))).catch(reject);
  });

/** A mock that does not call itself an ES module is its own default export. */
export const asModule = (mock: Loose): Loose => (mock?.__esModule ? mock : { ...mock, default: mock });
