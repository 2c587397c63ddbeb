import type { Route } from './types';

export const NavigationFailureType = { redirected: 2, aborted: 4, cancelled: 8, duplicated: 16 } as const;
type Kind = keyof typeof NavigationFailureType;

// Apps test for these phrases to tell failures apart, so each keeps its key words.
const MESSAGES: Record<Kind, (from: string, to: string) => string> = {
  redirected: (from, to) => `Redirected when going from "${from}" to "${to}" via a navigation guard.`,
  aborted: (from, to) => `Navigation aborted from "${from}" to "${to}" via a navigation guard.`,
  cancelled: (from, to) => `Navigation cancelled from "${from}" to "${to}" with a new navigation.`,
  duplicated: (from) => `Avoided redundant navigation to current location: "${from}".`,
};

/** Why a navigation ended without reaching its route, when nothing went wrong. */
export class NavigationFailure extends Error {
  readonly type: number;
  readonly from: Route;
  readonly to: Route;

  constructor(kind: Kind, from: Route, to: Route) {
    super(MESSAGES[kind](from.fullPath, to.fullPath));
    this.type = NavigationFailureType[kind];
    this.from = from;
    this.to = to;
    if (kind === 'duplicated') this.name = 'NavigationDuplicated';
  }
}

export function isNavigationFailure(error: unknown, type?: number): error is NavigationFailure {
  return error instanceof NavigationFailure && (type === undefined || error.type === type);
}

/** True also for errors from another frame. */
export const isError = (value: unknown): value is Error => Object.prototype.toString.call(value).includes('Error');
