// Behind `export * from 'another-package'` the bundler cannot tell which names there are, and so keeps all code.
import { edited, parse } from './syntax.mjs';

const isStar = ({ type, exported }) => type === 'ExportAllDeclaration' && !exported;

const ownNames = ({ module }) =>
  module.staticExports.flatMap(({ entries }) => entries.flatMap(({ exportName }) => exportName.name ?? []));

/** Lists the names in each such statement whose package exports nothing but its own. */
export async function withNamedReexports(code, id, isOther, fileOf, read) {
  if (!/\bexport\s*\*\s*from\s*['"][^.]/.test(code)) return code;
  const parsed = parse(code);
  const taken = new Set(['default', ...ownNames(parsed)]);
  const edits = [];
  for (const { start, end, source } of parsed.program.body.filter(isStar)) {
    const file = isOther(source.value) && (await fileOf(source.value, id));
    const other = file && /^\/.*\.m?js$/.test(file) && parse(read(file));
    if (!other || !other.module.hasModuleSyntax || other.program.body.some(isStar)) continue;
    const names = ownNames(other).filter((name) => !taken.has(name) && taken.add(name));
    edits.push([start, end, `export { ${names.join(', ')} } from ${JSON.stringify(source.value)};`]);
  }
  return edited(code, edits);
}
