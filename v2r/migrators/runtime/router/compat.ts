import type { RouterOptions } from './types';

/** Behaviour that an app can see, and the vue-router release that brought it. */
const SINCE = {
  exactActiveClass: '2.5.0',
  ignoresBareHash: '2.8.0',
  pathMatchParam: '3.0.2',
  promises: '3.1.0',
  ariaCurrent: '3.2.0',
  restoresScrollAlone: '3.2.0',
  comparesRecords: '3.3.4',
  queryAsStrings: '3.4.0',
};

export function supports({ compat }: RouterOptions, feature: keyof typeof SINCE): boolean {
  return !compat || `${compat}.0`.localeCompare(SINCE[feature], 'en', { numeric: true }) >= 0;
}
