import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { parse, walk, withoutQuery } from './ast.ts';

// The dev server presents a CommonJS package's exports as the default export of a plain object.
const EXPORTS_OF = `function __exportsOf(loaded) {
  const isEsModule = loaded[Symbol.toStringTag] === 'Module' || loaded.__esModule;
  return isEsModule ? loaded : loaded.default;
}`;

/** The bundler understands `require('x')`. This makes the dev server understand it too. */
export function devRequire(): Plugin {
  return {
    name: 'v2r:dev-require',
    apply: 'serve',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.[jt]sx?(\?|$)/, exclude: /node_modules/ }, code: 'require(' },
      handler(code, id) {
        const edits = new MagicString(code);
        const early: string[] = [];
        walk(parse(withoutQuery(id), code), (node, around) => {
          const specifier = node.callee?.name === 'require' && node.arguments[0]?.value;
          if (typeof specifier !== 'string') return;
          const load = `__exportsOf(await import(${JSON.stringify(specifier)}))`;
          // A function cannot wait, so what it requires is loaded beforehand.
          const canWait = !around.some(({ type }) => /Function|Class/.test(type));
          const name = canWait ? load : `__required${early.length}`;
          if (!canWait) early.push(`const ${name} = ${load};`);
          edits.update(node.start, node.end, name);
        });
        if (!edits.hasChanged()) return null;
        edits.prepend(early.join('')).append(`\n${EXPORTS_OF}\n`);
        return { code: edits.toString(), map: edits.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
