import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { STYLESHEET, fileOf, nameOf, stylesheetName } from './fileNames.ts';

const GROUP = /^\0?stylesheets-(\d+)\.css$/;

/**
 * The list gives, for an entry or a lazy module, the groups of stylesheets that the original's build
 * loaded with it. Those load there, in that order, whatever imports them. Others follow their imports.
 */
export function stylesheetOrder(listFile: string): Plugin {
  const list: Record<string, string[][]> = JSON.parse(readFileSync(listFile, 'utf8'));
  const groups = [...new Set(Object.values(list).flatMap((each) => each.map((group) => JSON.stringify(group))))];
  const listed = new Set(Object.values(list).flat(2));
  const css = new Map<string, string>();
  let root = '';

  /** A `<style>` block's module, or a package's file, is found through what imports it. */
  async function find(name: string, bundler: Rolldown.PluginContext): Promise<string | undefined> {
    const [, component, index] = /^(.*\.vue)\.style(\d+)$/.exec(name) ?? [];
    const path = fileOf(root, component ?? name);
    const found = path ? await bundler.resolve(path) : null;
    if (!found || !component) return found?.id;
    const { code } = await bundler.load({ id: found.id });
    const block = new RegExp(`["']([^"']*\\.vue\\.style${index}\\.[\\w.]+)["']`).exec(code ?? '');
    return block ? (await bundler.resolve(block[1], found.id))?.id : undefined;
  }

  return {
    name: 'v2r:stylesheet-order',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    resolveId: { filter: { id: GROUP }, handler: (id) => `\0${id.replace('\0', '')}` },
    load: { filter: { id: GROUP }, handler: () => '' },
    async transform(code, id) {
      const group = GROUP.exec(id);
      if (group) {
        const names: string[] = JSON.parse(groups[Number(group[1])]);
        const load = async (name: string) => {
          const found = css.has(name) ? undefined : await find(name, this);
          if (found) await this.load({ id: found });
        };
        await Promise.all(names.map(load));
        const parts = names
          .filter((name) => css.has(name))
          .map((name) => `/* stylesheet: ${name} */\n${css.get(name)}`);
        return { code: parts.join('\n'), map: null };
      }
      if (STYLESHEET.test(id)) {
        const name = stylesheetName(root, id);
        if (!listed.has(name) || (!css.has(name) && !(await find(name, this)))) return null;
        css.set(name, code);
        return { code: '', map: null };
      }
      const own = id.includes('?') ? undefined : list[nameOf(root, id)];
      const imports = own?.map((each) => `import 'stylesheets-${groups.indexOf(JSON.stringify(each))}.css';`);
      return imports ? { code: imports.join('') + code, map: null } : null;
    },
  };
}
