import { existsSync, readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { asClassicScript, withProvided, type Provided } from './classicScripts.ts';
import { nameOf } from './fileNames.ts';

interface Ways {
  /** The file that webpack chose for a request. */
  files: Record<string, string>;
  /** The scripts that are not strict code, or that use a name without importing it. */
  scripts: Record<string, { classic?: boolean; provided?: Provided }>;
  stubs: string[];
}

const STUB = '\0stub:';
const packageOf = (request: string) => /^(@[^/]+\/)?[^/]+/.exec(request)?.[0] ?? '';

const stubCode = (name: string) => `const fail = () => {
  throw new Error(${JSON.stringify(`The package ${name} does not build, and this is its stub.`)});
};
const harmless = { install() {}, __esModule: false, then: undefined };
const stub = new Proxy(function () {}, {
  get: (own, key) => (key in harmless ? harmless[key] : key in own || typeof key === 'symbol' ? own[key] : stub),
  getPrototypeOf: () => new Proxy({}, { get: (_, key) => stub[key] }),
  apply: fail,
  construct: fail,
});
module.exports = stub;`;

/** Gives the packages on the list what webpack gave them. */
export function packageWays(listFile: string): Plugin {
  const ways: Ways = JSON.parse(readFileSync(listFile, 'utf8'));
  let root = '';
  let constants: string[] = [];
  const hooks = {
    resolveId(id, importer) {
      if (ways.stubs.includes(packageOf(id))) return `${STUB}${packageOf(id)}.cjs`;
      if (!Object.hasOwn(ways.files, id) || !importer) return null;
      const folders = importer.split('/').map((_, index, parts) => parts.slice(0, parts.length - index).join('/'));
      const home = [...folders, root].find((each) => existsSync(`${each}/node_modules/${packageOf(id)}`));
      const file = `${home}/node_modules/${ways.files[id]}`;
      return existsSync(file) ? this.resolve(file, importer) : null;
    },
    load: (id) => (id.startsWith(STUB) ? stubCode(id.slice(STUB.length, -'.cjs'.length)) : null),
    transform: {
      filter: { id: /node_modules/ },
      async handler(code, id) {
        const way = ways.scripts[nameOf(root, id).replace('node_modules/', '')];
        if (!way || id.includes('?')) return null;
        if (!way.classic) return { code: withProvided(code, way.provided ?? {}), map: { mappings: '' } };
        const exists = async (request: string) =>
          Boolean(await this.resolve(request, id, { kind: 'require-call' }).catch(() => null));
        return { code: await asClassicScript(code, way.provided ?? {}, constants, exists), map: { mappings: '' } };
      },
    },
  } satisfies Omit<Rolldown.Plugin, 'name'>;
  return {
    name: 'v2r:package-ways',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [{ name: 'v2r:package-ways', ...hooks }] } } }),
    configResolved(config) {
      root = config.root;
      constants = ['process.env.NODE_ENV', ...Object.keys(config.define ?? {})];
    },
    ...hooks,
    // The dev server must get its own bundled copy of a package.
    resolveId(id, importer) {
      return this.environment.mode === 'build' || ways.stubs.includes(packageOf(id))
        ? hooks.resolveId.call(this, id, importer)
        : null;
    },
  };
}
