import versions from './library-version.json';

const reaches = (version: string, release: string) => version.localeCompare(release, 'en', { numeric: true }) >= 0;

/** Whether the app was written for this release of Element, or a later one. */
export const since = (release: string): boolean => reaches(versions.library, release);

/** The same for Vue. */
export const sinceVue = (release: string): boolean => reaches(versions.vue, release);
