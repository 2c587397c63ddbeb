import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { withoutQuery } from './ast.ts';

export const SCOPED = /\.scoped(\.\d+)?(\.module)?\.(css|scss|sass|less|styl)$/;
export const STYLESHEET = /\.(css|scss|sass|less|styl|stylus|pcss|postcss)$/;
/** The ending of a module that holds the original's compiled CSS in a stylesheet's place. */
export const BUILT = /\.built(\.module)?\.css$/;
const BLOCK = /(?<=\.vue)(\.style\d+)\.[\w.]+$/;

/** A file's path in the app, or `node_modules/<package>/<file>` wherever the package is installed. */
export function nameOf(root: string, id: string): string {
  const file = withoutQuery(id);
  const at = file.lastIndexOf('/node_modules/');
  return at < 0 ? posix.relative(root, file) : file.slice(at + 1);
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
