import { parseSync } from 'rolldown/utils';

export const parse = (code) => parseSync('module.js', code, { sourceType: 'unambiguous', preserveParens: false });

/** Calls `visit` with each node and the nodes around it, outermost first. It returns false to stay out of one. */
export function walk(node, visit, around = []) {
  if (visit(node, around) === false) return;
  around.push(node);
  for (const value of Object.values(node))
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) walk(child, visit, around);
  around.pop();
}

/** `edits` are `[start, end, text]`, and none overlaps another. */
export const edited = (code, edits) =>
  edits
    .toSorted(([a], [b]) => b - a)
    .reduce((all, [start, end, text]) => all.slice(0, start) + text + all.slice(end), code);

export const isModule = (code) => /\b(import|export)\b/.test(code) && parse(code).module.hasModuleSyntax;
