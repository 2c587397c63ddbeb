import type { Plugin } from 'vite';
import { InitialModules } from './initialModules.ts';

const PACKAGE_STYLES = /(node_modules|v2r[\\/]libraries)[\\/].*\.(css|scss|sass|less|styl)$/;
const BUILT_STYLESHEET = /[ \t]*<link rel="stylesheet" crossorigin [^>]*>\n?/g;

/** The app's rules win over those of packages, whichever it imports first. */
export function packageStyles(): Plugin {
  let initial = new Set<string>();
  const groups = [{ name: 'package-styles', test: (id: string) => PACKAGE_STYLES.test(id) && initial.has(id) }];
  return {
    name: 'v2r:package-styles',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    async buildEnd(error) {
      if (!error) initial = await new InitialModules(this).find();
    },
    transformIndexHtml(html) {
      const isOwn = (link: string) => Number(!link.includes('/package-styles-'));
      const links = html.match(BUILT_STYLESHEET)?.sort((a, b) => isOwn(a) - isOwn(b)) ?? [];
      return html.replace(BUILT_STYLESHEET, () => links.shift() ?? '');
    },
  };
}
