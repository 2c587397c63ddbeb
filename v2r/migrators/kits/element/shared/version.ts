import version from './library-version.json';

/** Whether the app was written for this release of Element, or a later one. */
export const since = (release: string): boolean => version.localeCompare(release, 'en', { numeric: true }) >= 0;
