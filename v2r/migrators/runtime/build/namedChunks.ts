import type { Plugin, Rolldown } from 'vite';

const NAMED_IMPORT = /import\(\s*\/\* webpackChunkName: (['"])(.+?)\1 \*\/\s*(['"])(.+?)\3/g;

/** Pages whose imports share a `webpackChunkName` load each other's stylesheets too. */
export function namedChunks(): Plugin {
  const groups = new Map<string, string[]>();
  return {
    name: 'v2r:named-chunks',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: { exclude: /node_modules/ }, code: 'webpackChunkName' },
      async handler(code, id) {
        for (const [, , name, , specifier] of code.matchAll(NAMED_IMPORT)) {
          const found = await this.resolve(specifier, id);
          if (found) groups.set(name, [...(groups.get(name) ?? []), found.id]);
        }
      },
    },
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((each) => each.type === 'chunk');
      for (const ids of groups.values()) {
        const members = ids.flatMap((id) => chunks.filter((each) => each.facadeModuleId === id));
        const seen = new Set<string>();
        const stylesheets = members.flatMap((member) => stylesheetsOf(member, bundle, seen));
        for (const { viteMetadata } of members) {
          viteMetadata?.importedCss.clear();
          stylesheets.forEach((each) => viteMetadata?.importedCss.add(each));
        }
      }
    },
  };
}

function stylesheetsOf(
  chunk: Rolldown.OutputBundle[string] | undefined,
  bundle: Rolldown.OutputBundle,
  seen: Set<string>,
): string[] {
  if (chunk?.type !== 'chunk' || chunk.isEntry || seen.has(chunk.fileName)) return [];
  seen.add(chunk.fileName);
  const imported = chunk.imports.flatMap((name) => stylesheetsOf(bundle[name], bundle, seen));
  return [...imported, ...(chunk.viteMetadata?.importedCss ?? [])];
}
