import { parse } from 'node:path';
import postcss, { type Plugin } from 'postcss';
import loadConfig, { type ConfigContext } from 'postcss-load-config';

/** Vite reads the PostCSS configuration once. This reads it for each stylesheet, as `file`. */
export function perFilePostcss(folder: string): Plugin {
  return {
    postcssPlugin: 'v2r:per-file',
    async Once(root, { result }) {
      const from = result.opts.from ?? '';
      const { dir: dirname, base: basename, ext: extname } = parse(from);
      // Configurations read `file` as a path or as its parts, depending on their age.
      const file = Object.assign(new String(from), { dirname, basename, extname });
      const context = { file, webpack: { resourcePath: from } } as ConfigContext;
      const { plugins } = await loadConfig(context, folder);
      const inner = await postcss(plugins).process(root, { from });
      result.messages.push(...inner.messages);
    },
  };
}
