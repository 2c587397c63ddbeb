// The sources from which a bundle was built, where its source map holds them.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const ENDINGS = ['', '.js', '.ts', '.vue', '.json', '/index.js', '/index.ts', '/index.vue'];

/** A loader lists what it made of a `.vue` file under that file's name too. */
const isAsWritten = (name, text) => !name.endsWith('.vue') || /^\s*<(template|script|style)[\s>]/m.test(text);

export class Sources {
  /** By the path that each would have in the package. */
  texts = new Map();

  /** Takes in the sources of `bundle`, and gives the path of the one that it starts with, if there is one. */
  add(bundle, folder) {
    if (!existsSync(`${bundle}.map`)) return undefined;
    const { sources, sourcesContent = [] } = JSON.parse(readFileSync(`${bundle}.map`, 'utf8'));
    sources.forEach((source, index) => {
      const name = source.replace(/^webpack:\/\/[^/]*\/|\?.*/g, '').replace(/^(\.\.?\/)+/, '');
      const text = sourcesContent[index];
      const isOwn = /\.(js|ts|vue|json)$/.test(name) && !/(^|\/)(node_modules|~|\(?webpack\)?)\//.test(name);
      if (text && isOwn && isAsWritten(name, text)) this.texts.set(posix.join(folder, name), text);
    });
    const imported = [...this.texts].flatMap(([path, text]) =>
      [...text.matchAll(/['"]((?:\.\.?|@)\/[^'"]*)['"]/g)].map(([, request]) => this.resolve(request, path, folder)),
    );
    const starts = [...this.texts.keys()].filter((path) => !imported.includes(path));
    return starts.length === 1 ? starts[0] : undefined;
  }

  resolve(request, importer, folder) {
    if (!this.texts.has(importer) || !/^(\.\.?|@)(\/|$)/.test(request)) return undefined;
    const stem = request.startsWith('@')
      ? posix.join(folder, 'src', request.slice(2))
      : posix.join(importer, '..', request);
    return ENDINGS.map((ending) => stem + ending).find((path) => this.texts.has(path));
  }
}
