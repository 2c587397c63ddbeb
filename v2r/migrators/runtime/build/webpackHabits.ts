import type { Plugin } from 'vite';

const PACKAGE_STYLES = /node_modules[\\/].*\.(css|scss|sass|less|styl)$/;

/** What code and libraries that were written for webpack take for granted. */
export function webpackHabits({ packageStylesFirst = false } = {}): Plugin {
  const groups = [{ name: 'packages', test: PACKAGE_STYLES, tags: ['$initial' as const] }];
  return {
    name: 'v2r:webpack-habits',
    config: () => ({
      define: { global: 'globalThis' },
      resolve: { alias: [{ find: /^~(?!icons\/)(?=[\w@])/, replacement: '' }] },
      build: {
        // An inlined SVG has quotes and spaces, which break an unquoted `url(${icon})`.
        assetsInlineLimit: (file) => (file.endsWith('.svg') ? false : undefined),
        rolldownOptions: {
          shimMissingExports: true,
          output: packageStylesFirst ? { codeSplitting: { groups } } : {},
        },
      },
    }),
  };
}
