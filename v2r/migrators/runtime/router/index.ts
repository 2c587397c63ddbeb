// Routing with the API of vue-router 3 and of its composables. React Router's own components and hooks work below it.
import '../install';

export { isSameRouteLocationParams, onBeforeRouteLeave, onBeforeRouteUpdate } from './composables';
export { useLink, useLoaderData, useRoute, useRouter } from './composables';
export { isNavigationFailure, NavigationFailure, NavigationFailureType } from './failures';
export { START_LOCATION } from './route';
export { createRouter, Router as default, Router, version } from './Router';
export { RouterLink } from './RouterLink';
export { hasChildRoute, RouterView } from './RouterView';
export type * from './types';
