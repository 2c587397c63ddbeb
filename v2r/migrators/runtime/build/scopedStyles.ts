import type { Plugin } from 'vite';
import { parse, withoutQuery, type Node } from './ast.ts';
import { SCOPED, scopeOf } from './fileNames.ts';
import { scopeCss } from './scopeCss.ts';
import { scopeJsx } from './scopeJsx.ts';

/** The rules of `Card.scoped.css` apply only to what the module beside it that imports it renders. */
export function scopedStyles(): Plugin[] {
  let root = '';
  return [
    {
      name: 'v2r:scoped-elements',
      enforce: 'pre',
      configResolved(config) {
        root = config.root;
      },
      transform: {
        filter: { id: /\.[jt]sx?(\?|$)/, code: '.scoped.' },
        async handler(code, id) {
          const program = parse(withoutQuery(id), code);
          const specifier = program.body
            .map((statement: Node) => statement.source?.value ?? '')
            .find((each: string) => SCOPED.test(each));
          const stylesheet = specifier && (await this.resolve(specifier, id));
          if (!stylesheet) return null;
          const edits = scopeJsx(code, program, scopeOf(root, stylesheet.id));
          return { code: edits.toString(), map: edits.generateMap({ hires: 'boundary' }) };
        },
      },
    },
    {
      // Without `enforce`, this sees plain CSS: Sass, Less and PostCSS have already run.
      name: 'v2r:scoped-rules',
      transform: {
        filter: { id: /\.scoped\./ },
        handler(css, id) {
          const file = withoutQuery(id);
          return SCOPED.test(file) ? { code: scopeCss(css, scopeOf(root, file)), map: null } : null;
        },
      },
    },
  ];
}
