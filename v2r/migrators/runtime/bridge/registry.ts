import type { Loose } from '../types';

/** For each React component that stands for a Vue one: the way to its constructor, and its registered name. */
export const bridged = new WeakMap<object, { build(): Loose; tag?: string }>();
/** The React components whose prop `vnode` is all that they show. */
export const carriers = new WeakSet<object>();
