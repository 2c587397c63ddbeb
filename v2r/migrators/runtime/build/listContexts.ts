import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { type Node, parse, walk, withoutQuery } from './ast.ts';

const NOTE = '__noteContext';
const DECLARATION = `function ${NOTE}(made) { (globalThis[Symbol.for('v2r.contexts')] ??= []).push(made); return made; }`;

/** Also `React.createContext(…)` and `(0, react.createContext)(…)`. */
function createsContext({ type, callee }: Node): boolean {
  if (type !== 'CallExpression') return false;
  const called = callee.expressions?.at(-1) ?? callee;
  return (called.property ?? called).name === 'createContext';
}

/** Lists each React context that the app or a package makes, so that the bridge can carry it through a Vue tree. */
export function listContexts(): Plugin {
  return {
    name: 'v2r:list-contexts',
    enforce: 'post',
    transform: {
      filter: { id: /\.[cm]?[jt]sx?(\?|$)/, code: /createContext\)?\(/ },
      handler(code, id) {
        const edits = new MagicString(code);
        walk(parse(withoutQuery(id), code), (node) => {
          if (createsContext(node)) edits.appendLeft(node.start, `${NOTE}(`).prependRight(node.end, ')');
        });
        if (!edits.hasChanged()) return null;
        return { code: edits.append(`\n${DECLARATION}\n`).toString(), map: edits.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}
