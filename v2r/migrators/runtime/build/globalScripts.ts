import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const PREFIX = '\0script:';

/** `import 'file?script'` runs the file in the global scope, as a script tag would. */
export function globalScripts(): Plugin {
  return {
    name: 'v2r:global-scripts',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?script$/ },
      async handler(id, importer) {
        // Asking for the raw text keeps the dev server from answering with a bundled copy.
        const found = await this.resolve(id.replace(/script$/, 'raw'), importer);
        return found && `${PREFIX}${found.id.split('?')[0]}.js`;
      },
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const script = await readFile(id.slice(PREFIX.length, -'.js'.length), 'utf8');
      return `globalThis.eval(${JSON.stringify(script)});`;
    },
  };
}
