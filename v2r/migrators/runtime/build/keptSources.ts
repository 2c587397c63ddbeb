import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';

const SOURCES = 'as-built/sources.json';

function hashOf(file: string): string {
  const content = readFileSync(file, 'latin1').replaceAll('\r', '');
  return createHash('sha256').update(content, 'latin1').digest('hex').slice(0, 16);
}

/** Throws if a file was edited that a kept file stands in for, as the edit would have no effect. */
export function requireUneditedSources(root: string): void {
  if (!existsSync(`${root}/${SOURCES}`)) return;
  const table: Record<string, Record<string, string>> = JSON.parse(readFileSync(`${root}/${SOURCES}`, 'utf8'));
  for (const [kept, sources] of Object.entries(table)) {
    if (!existsSync(`${root}/${kept}`)) continue;
    for (const [source, hash] of Object.entries(sources)) {
      if (!existsSync(`${root}/${source}`) || hashOf(`${root}/${source}`) === hash) continue;
      throw new Error(
        `${source} was edited, but the app uses ${kept}, which was made from it before. ` +
          `Delete that file to use the source, or make the edit there too and take its entry out of ${SOURCES}.`,
      );
    }
  }
}
