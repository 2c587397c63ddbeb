import type { Plugin } from 'vite';

const PREFIX = '\0global:';

/** Importing one of these packages gives the global variable that its script tag defined. */
export function cdnGlobals(variables: Record<string, string>): Plugin {
  return {
    name: 'v2r:cdn-globals',
    enforce: 'pre',
    resolveId: (id) => (Object.hasOwn(variables, id) ? PREFIX + id : null),
    load: (id) =>
      id.startsWith(PREFIX) ? `export default window.${variables[id.slice(PREFIX.length)]};` : null,
  };
}
