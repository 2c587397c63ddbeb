import { relative } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { type Node, parse, walk } from './ast.ts';

const HELPER = '\0v2r-load-once';
const HELPER_CODE = `const loaded = new Map();
export default (key, load) =>
  loaded.has(key) ? Promise.resolve(loaded.get(key)) : load().then((module) => (loaded.set(key, module), module));`;

/** Under webpack, importing a module again does not yield to the browser, so a busy state never shows. */
export function loadOnce(): Plugin {
  let root = '';
  return {
    name: 'v2r:load-once',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    resolveId: { filter: { id: /v2r-load-once$/ }, handler: () => HELPER },
    load: { filter: { id: /v2r-load-once$/ }, handler: () => HELPER_CODE },
    transform: {
      filter: { id: { include: /\.[jt]sx?$/, exclude: /node_modules/ }, code: 'import(' },
      async handler(code, id) {
        const imports: Node[] = [];
        walk(parse(id, code), (node) => node.type === 'ImportExpression' && imports.push(node));
        const edits = new MagicString(code);
        for (const { source, start, end } of imports) {
          const found = typeof source.value === 'string' && (await this.resolve(source.value, id));
          if (!found) continue;
          edits.appendRight(start, `__loadOnce(${JSON.stringify(relative(root, found.id))}, () => `);
          edits.appendLeft(end, ')');
        }
        if (!edits.hasChanged()) return null;
        edits.append(`\nimport __loadOnce from 'virtual:v2r-load-once';\n`);
        return { code: edits.toString(), map: edits.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
