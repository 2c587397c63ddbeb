import type { Plugin } from 'vite';
import { loadOnce } from './loadOnce.ts';
import { namedChunks } from './namedChunks.ts';
import { packageStyles } from './packageStyles.ts';
import { preferAmd } from './preferAmd.ts';

/** What code and libraries that were written for webpack take for granted. */
export function webpackHabits({ packageStylesFirst = false } = {}): Plugin[] {
  const settings: Plugin = {
    name: 'v2r:webpack-habits',
    config: () => ({
      define: { global: 'globalThis' },
      resolve: { alias: [{ find: /^~(?!icons\/)(?=[\w@])/, replacement: '' }] },
      optimizeDeps: { rolldownOptions: { plugins: [preferAmd()] } },
      build: {
        // An inlined SVG has quotes and spaces, which break an unquoted `url(${icon})`.
        assetsInlineLimit: (file) => (file.endsWith('.svg') ? false : undefined),
        rolldownOptions: { shimMissingExports: true },
      },
    }),
  };
  const amd: Plugin = { ...preferAmd(), apply: 'build' };
  const modules: Plugin = {
    // Vite drops a CSS module whose values nothing reads, and its global rules with it.
    name: 'v2r:keep-css-modules',
    enforce: 'post',
    transform: {
      filter: { id: /\.module\.\w+$/ },
      handler: (code) => ({ code, map: null, moduleSideEffects: 'no-treeshake' }),
    },
  };
  return [settings, modules, amd, namedChunks(), loadOnce(), ...(packageStylesFirst ? [packageStyles()] : [])];
}
