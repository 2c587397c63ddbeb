import type { Loose } from '../types';

/** A thrown promise, or what `use` throws: React's own way to wait, which must reach React. */
export const isSuspension = (thrown: Loose): boolean =>
  typeof thrown?.then === 'function' || /^Suspense Exception|React error #(460|542)\b/.test(thrown?.message);
