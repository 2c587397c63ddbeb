import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { BUILT, STYLESHEET, nameOf, scopeOf, stylesheetName } from './fileNames.ts';
import { requireUneditedSources } from './keptSources.ts';

const ADDRESS = /url\(\s*(?:"[^"]*"|'[^']*'|[^)]*)\s*\)/g;
const isFile = (address: string) => !/^url\(\s*['"]?\s*(data:|#|['"]?\))/.test(address);

/** A file in `as-built/` takes the place of the stylesheet or asset that it is named after. */
export function keptFiles(): Plugin[] {
  let root = '';
  const placeOf = (name: string) => {
    const inside = name.replace(/^node_modules\//, '');
    return `${root}/as-built/${inside === name ? name : `packages/${inside.replaceAll('/', '+')}`}`;
  };
  const cssFile = (id: string) => `${placeOf(stylesheetName(root, id))}.css`;
  const cssOf = (id: string) => readFileSync(cssFile(id), 'utf8').replaceAll('data-v-kept', scopeOf(root, id));
  return [
    {
      name: 'v2r:kept-files',
      enforce: 'pre',
      configResolved: (config) => void (root = config.root),
      buildStart: () => requireUneditedSources(root),
      hotUpdate: () => requireUneditedSources(root),
      async resolveId(id, importer, options) {
        // The dev server asks by a path that starts at the app's root.
        if (BUILT.test(id)) return existsSync(dirname(root + id)) ? root + id : id.replace(/^\/@fs/, '');
        if (id.startsWith('\0') || /\.[jt]sx?$/.test(id)) return null;
        const found = await this.resolve(id, importer, { ...options, skipSelf: true });
        if (!found || !STYLESHEET.test(found.id) || !existsSync(cssFile(found.id))) return found;
        return `${found.id}.built${/\.module\.\w+$/.test(found.id) ? '.module' : ''}.css`;
      },
      load(id) {
        if (BUILT.test(id)) {
          this.addWatchFile(cssFile(id));
          if (id.endsWith('.module.css')) return cssOf(id);
          // Vite gets only the addresses, so that PostCSS does not change the rules a second time.
          const addresses = cssOf(id).match(ADDRESS)?.filter(isFile) ?? [];
          return addresses.map((each) => `a{--address:${each}}`).join('\n');
        }
        const variant = /[?&](built\d*)\b/.exec(id)?.[1];
        const file = `${placeOf(nameOf(root, id))}${variant ? `.${variant}` : ''}.js`;
        const isPlain = variant || !/[?&](raw|url|worker)\b/.test(id);
        if (id.startsWith('\0') || !isPlain || !existsSync(file)) return null;
        this.addWatchFile(file);
        return { code: readFileSync(file, 'utf8'), moduleType: 'js' };
      },
    },
    {
      name: 'v2r:kept-rules',
      transform: {
        filter: { id: /\.built\.css$/ },
        handler(code, id) {
          const addresses = [...code.matchAll(/--address:\s*(url\(.*\))/g)].map((found) => found[1]);
          const css = cssOf(id).replace(ADDRESS, (each) => (isFile(each) ? (addresses.shift() ?? each) : each));
          return { code: css, map: null };
        },
      },
    },
  ];
}
