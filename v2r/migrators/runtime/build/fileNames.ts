import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { withoutQuery } from './ast.ts';

export const SCOPED = /\.scoped(\.\d+)?(\.module)?\.(css|scss|sass|less|styl)$/;
export const STYLESHEET = /\.(css|scss|sass|less|styl|stylus|pcss|postcss)$/;
/** The ending of a module that holds the original's compiled CSS in a stylesheet's place. */
export const BUILT = /\.built(\.module)?\.css$/;
const BLOCK = /(?<=\.vue)(\.style\d+)\.[\w.]+$/;

const TRANSLATED = /^v2r\/libraries\/((?:@[^/]+\/)?[^/]+)\/modules\//;

/** A file's path in the app, or `node_modules/<package>/<file>` wherever the package is installed or translated. */
export function nameOf(root: string, id: string): string {
  const file = withoutQuery(id);
  const at = file.lastIndexOf('/node_modules/');
  return at < 0 ? posix.relative(root, file).replace(TRANSLATED, 'node_modules/$1/') : file.slice(at + 1);
}

/** The file behind such a name, if there is one. A translated component is a script. */
export function fileOf(root: string, name: string): string | undefined {
  const translated = name.replace(/^node_modules\/((?:@[^/]+\/)?[^/]+)\//, 'v2r/libraries/$1/modules/');
  return [translated, translated.replace(/\.vue$/, '.vue.js'), name].map((each) => `${root}/${each}`).find(existsSync);
}

/** The same for all the modules that are made of one stylesheet or one `<style>` block. */
export function stylesheetName(root: string, id: string): string {
  return nameOf(root, id).replace(BUILT, '').replace('.exports.module.', '.').replace(BLOCK, '$1');
}

/** The attribute that marks the elements to which a scoped stylesheet applies. */
export function scopeOf(root: string, stylesheet: string): string {
  const name = posix.relative(root, stylesheet).replace(BUILT, '').replace(SCOPED, '').replace(BLOCK, '');
  return `data-v-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}
