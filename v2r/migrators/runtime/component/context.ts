import { createContext, useContext } from 'react';
import type { Loose } from '../types';
import type { Instance } from './Instance';

/** One child of a `KeepAlive`. */
export interface Kept {
  active: boolean;
  outer?: Kept;
  /** The outermost instances inside it. */
  instances: Set<Instance>;
  model?: Loose;
  key?: string;
  isCached: boolean;
  /** Passes for Vue's `<keep-alive>`. Code removes a child from its `cache` to have it made anew. */
  holder: { cache: Record<string, Loose>; keys: string[] };
}

/** What a component knows of the tree above it. */
export interface Scope {
  instance?: Instance;
  kept?: Kept;
  /** How many router views lie above. */
  viewDepth: number;
}

export const ScopeContext = createContext<Scope>({ viewDepth: 0 });

export const isAsleep = (kept?: Kept): boolean => Boolean(kept && (!kept.active || isAsleep(kept.outer)));

export function appOf({ instance }: Scope): Loose {
  return (instance?.model ?? instance?.parentModel())?.$root;
}

/** The root model, with all that plugins add: `useApp().$http`. */
export const useApp = (): Loose => appOf(useContext(ScopeContext));
