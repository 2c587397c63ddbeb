// Answers one JSON line with another. It reads a library's code and never runs it.
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { translate } from './translate.mjs';

for await (const line of createInterface({ input: process.stdin })) {
  let answer;
  try {
    answer = { result: await translate(JSON.parse(line)) };
  } catch (error) {
    const { message, loc, id = loc?.file } = error.errors?.[0] ?? error;
    answer = { result: { fault: { message: stripVTControlCharacters(message), file: id, line: loc?.line } } };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
