import type { Loose } from '../types';
import { currentLife } from './Life';

export interface KitRouter {
  push(to: Loose, onComplete?: () => void, onAbort?: (failure?: Error) => void): unknown;
  replace(to: Loose): unknown;
}

let connected: KitRouter | undefined;

/** Gives a kit's links and menus a router, in an app whose root has none. */
export const connectRouter = (router: KitRouter): void => void (connected = router);

/** A way to find the app's router, if it has one. */
export function useRouter(): () => KitRouter | undefined {
  const life = currentLife('useRouter');
  return () => life.findRouter?.() ?? connected;
}
