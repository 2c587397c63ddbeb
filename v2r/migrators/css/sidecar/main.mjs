// Answers one JSON line with another: the first difference in each pair of stylesheets.
import { createInterface } from 'node:readline';
import { readRules } from './rules.mjs';

function difference(original, built, resolvesAddresses) {
  let before, after;
  try {
    before = readRules(original, false);
  } catch {
    return null; // What PostCSS cannot read cannot be kept either. The browser still compares it.
  }
  try {
    after = readRules(built, resolvesAddresses);
  } catch (error) {
    return `React's is not valid CSS (${error.reason})`;
  }
  const at = before.findIndex((rule, index) => rule.text !== after[index]?.text);
  if (at < 0) return after.length > before.length ? `the rule \`${after[before.length].name}\` is added` : null;
  const { name, text } = before[at];
  if (after[at]?.name === name) return `the rule \`${name}\` is changed`;
  if (!after.slice(at).some((rule) => rule.text === text)) return `the rule \`${name}\` is lost`;
  const isMoved = before.slice(at).some((rule) => rule.text === after[at].text);
  return isMoved ? `the rule \`${name}\` is in another place` : `the rule \`${after[at].name}\` is added`;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { pairs, resolvesAddresses } = JSON.parse(line);
  const result = pairs.map(([original, built]) => difference(original, built, resolvesAddresses));
  process.stdout.write(`${JSON.stringify({ result })}\n`);
}
