// Answers one JSON line with another. Python does the translating; Vue, PostCSS and Prettier live here.
import { createInterface } from 'node:readline';
import { format } from 'prettier';
import { readOutline } from './styles.mjs';

// Vue only records positions and reports faults in development mode.
process.env.NODE_ENV = 'development';
const { builds, readBlocks, readTemplate } = await import('./markup.mjs');

const operations = {
  blocks: readBlocks,
  builds,
  outline: readOutline,
  template: readTemplate,
  format: ({ code, parser }) => format(code, { parser, singleQuote: true, printWidth: 100 }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let answer;
  try {
    answer = { result: await operations[request.op](request) };
  } catch (error) {
    answer = { error: String(error?.message ?? error) };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
