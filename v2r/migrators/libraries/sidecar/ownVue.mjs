// Some libraries were bundled with a copy of Vue. Left in, it would make "free of Vue" untrue.
import { edited, parse, walk } from './syntax.mjs';

const RENDERER = /\.prototype\.__patch__\s*=[^=]/;

export const holdsVue = (code) => RENDERER.test(code);

/** The function that the bundler wrapped around the module at `position`. */
function moduleAt(code, position) {
  let found;
  walk(parse(code).program, (node, around) => {
    if (position < node.start || position > node.end) return false;
    const isListed = /^(ArrayExpression|Property)$/.test(around.at(-1)?.type);
    if (/FunctionExpression$/.test(node.type) && isListed && node.params.length > 1) found = node;
  });
  return found;
}

/** The bundle with that module replaced by an import. Nothing if Vue is not a module of its own there. */
export function withoutVue(code) {
  const module = moduleAt(code, code.search(RENDERER));
  const body = module && code.slice(module.body.start, module.body.end);
  // Only a compiled component has this, so the bundler has joined the library's code to Vue's.
  if (!body || body.includes('_ssrRegister')) return undefined;
  const [holder, exported] = module.params.map(({ name }) => name);
  const escaped = exported.replaceAll('$', '\\$');
  const ways = [
    `(?:\\.|\\[["'])(\\w+)(?:["']\\])?\\s*=[^=]`,
    `,\\s*["'](\\w+)["'],\\s*function`,
    `,\\s*\\{\\s*["']?(\\w+)["']?:`,
  ];
  // The bundler has renamed the default export. A name too many does no harm.
  const names = ways.flatMap((way) =>
    [...body.matchAll(new RegExp(`(?<![\\w$.])${escaped}${way}`, 'g'))].map(([, name]) => name),
  );
  const aliases = [...new Set(names)].filter((name) => name.length <= 2).map((name) => `__vue.${name} = `);
  const replaced = edited(code, [
    [module.body.start, module.body.end, `{ ${holder}.exports = ${aliases.join('')}__vue; }`],
  ]);
  return holdsVue(replaced) ? undefined : `var __vue = require('vue');${replaced}`;
}
