import type { Plugin } from 'vite';
import { namedChunks } from './namedChunks.ts';
import { preferAmd } from './preferAmd.ts';

const PACKAGE_STYLES = /node_modules[\\/].*\.(css|scss|sass|less|styl)$/;
const BUILT_STYLESHEET = /[ \t]*<link rel="stylesheet" crossorigin [^>]*>\n?/g;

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
  return [settings, amd, namedChunks(), ...(packageStylesFirst ? [packageStyles()] : [])];
}

/** The app's rules win over those of packages, whichever it imports first. */
function packageStyles(): Plugin {
  const groups = [{ name: 'package-styles', test: PACKAGE_STYLES, tags: ['$initial' as const] }];
  return {
    name: 'v2r:package-styles',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transformIndexHtml(html) {
      const isOwn = (link: string) => Number(!link.includes('/package-styles-'));
      const links = html.match(BUILT_STYLESHEET)?.sort((a, b) => isOwn(a) - isOwn(b)) ?? [];
      return html.replace(BUILT_STYLESHEET, () => links.shift() ?? '');
    },
  };
}
