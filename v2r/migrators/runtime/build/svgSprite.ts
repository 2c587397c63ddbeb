import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SHEET = 'virtual:svg-sprite';
const EVERY_ICON = 'virtual:svg-icons-register';
const SIZE_AND_PLACE = /\s(?:id|x|y|width|height|version|xmlns)\s*=\s*(?:"[^"]*"|'[^']*')/g;

const sheetCode = (
  ariaHidden: boolean,
) => `const sheet = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
sheet.setAttribute('style', 'position: absolute; width: 0; height: 0');
if (${ariaHidden}) sheet.setAttribute('aria-hidden', 'true');
document.body.prepend(sheet);
export default (symbol) => sheet.insertAdjacentHTML('beforeend', symbol);`;

/**
 * Importing an SVG file from one of the folders adds it to the page as a `<symbol>`.
 * Each folder maps to its symbols' id, in which `[name]` and `[dir]` are filled in.
 */
export function svgSprite(symbolIds: Record<string, string>, { ariaHidden = true } = {}): Plugin {
  let folders: [string, string][] = [];
  return {
    name: 'v2r:svg-sprite',
    enforce: 'pre',
    configResolved({ root }) {
      folders = Object.entries(symbolIds).map(([folder, id]) => [posix.join(root, folder), id]);
    },
    resolveId: (id) => (id === SHEET || id === EVERY_ICON ? `\0${id}` : null),
    load(id) {
      if (id === `\0${SHEET}`) return sheetCode(ariaHidden);
      if (id === `\0${EVERY_ICON}`)
        return folders.flatMap(([folder]) => importsOf(folder)).join('\n');
      const file = id.replace(/\?import$/, '');
      const home =
        file.endsWith('.svg') && folders.find(([folder]) => file.startsWith(`${folder}/`));
      if (!home) return null;
      const { dir, name } = posix.parse(posix.relative(home[0], file));
      const symbolId = home[1]
        .replace(/\[dir\](-?)/, (_, dash) => dir && dir.replaceAll('/', '-') + dash)
        .replace('[name]', name);
      const { content, viewBox } = toSymbol(readFileSync(file, 'utf8'), symbolId);
      return `import add from '${SHEET}';
add(${JSON.stringify(content)});
export default ${JSON.stringify({ id: symbolId, viewBox })};`;
    },
  };
}

function importsOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.svg'))
    .map((name) => `import ${JSON.stringify(`${folder}/${normalizePath(name)}`)};`);
}

export function toSymbol(svg: string, id: string): { content: string; viewBox?: string } {
  const [, attributes = '', inside = ''] = /<svg\b([^>]*)>([^]*)<\/svg>/.exec(svg) ?? [];
  const read = (name: string) => new RegExp(`\\s${name}=["']([^"']*)`).exec(attributes)?.[1];
  const [width, height] = ['width', 'height'].map((name) => parseFloat(read(name) ?? ''));
  const viewBox = read('viewBox') ?? (width && height ? `0 0 ${width} ${height}` : undefined);
  const added = viewBox && !read('viewBox') ? ` viewBox="${viewBox}"` : '';
  // Icons share one document, so the ids inside each must differ from those of the others.
  const body = inside.replace(/\sid=["']|href=["']#|url\(["']?#/g, (start) => `${start}${id}_`);
  const kept = attributes.replace(SIZE_AND_PLACE, '');
  return { content: `<symbol id="${id}"${kept}${added}>${body}</symbol>`, viewBox };
}
