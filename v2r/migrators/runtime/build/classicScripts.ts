import MagicString from 'magic-string';
import { minifySync, parseSync } from 'vite';
import { walk, type Node } from './ast.ts';

/** For each name that a script uses without importing it, the module and the member behind it. */
export type Provided = Record<string, string[]>;

const AMD = `function define(...given) {
  const factory = given.pop();
  const names = given.find(Array.isArray) ?? ['require', 'exports', 'module'];
  const own = { require: load, exports: module.exports, module };
  const values = () => names.map((name) => (Object.hasOwn(own, name) ? own[name] : load(name)));
  const made = typeof factory === 'function' ? factory.apply(module.exports, values()) : factory;
  if (made !== undefined) module.exports = made;
}
define.amd = {};`;

const localOf = (name: string) => name.replace(/[^\w$]/g, '_');
const required = ([request, ...members]: string[]) =>
  `require(${JSON.stringify(request)})${members.map((each) => `[${JSON.stringify(each)}]`).join('')}`;

function parseScript(code: string, sourceType: 'commonjs' | 'module'): Node {
  return parseSync('script.js', code, { sourceType, preserveParens: false }).program as unknown as Node;
}

/** A name such as `window.jQuery` cannot be declared, so each read of it gets a plain one. */
function withPlainNames(code: string, program: Node, names: string[]): string {
  const dotted = new Set(names.filter((name) => name.includes('.')));
  const edits = new MagicString(code);
  walk(program, (node, around) => {
    const written = node.type === 'MemberExpression' && node.end - node.start < 100 && code.slice(node.start, node.end);
    const isAssigned = around.at(-1)?.type === 'AssignmentExpression' && around.at(-1)?.left === node;
    if (written && dotted.has(written) && !isAssigned) edits.update(node.start, node.end, localOf(written));
  });
  return edits.toString();
}

export function withProvided(code: string, provided: Provided): string {
  const names = Object.keys(provided);
  const declarations = names.map((name) => `var ${localOf(name)} = ${required(provided[name])};`);
  return declarations.join('') + withPlainNames(code, parseScript(code, 'module'), names);
}

/** Everything in an ES module is strict code. Only a function that is made from text is not. */
export async function asClassicScript(
  code: string,
  provided: Provided,
  constants: string[],
  exists: (request: string) => Promise<boolean>,
): Promise<string> {
  const program = parseScript(code, 'commonjs');
  const requests = new Set<string>();
  const identifiers = new Set<string>();
  walk(program, (node) => {
    if (node.type === 'Identifier') identifiers.add(node.name);
    if (node.type !== 'CallExpression' || !['require', 'define'].includes(node.callee.name)) return;
    const lists: Node[] = node.arguments.flatMap((each: Node) => each.elements ?? []);
    for (const each of node.callee.name === 'require' ? [...node.arguments, ...lists] : lists)
      if (typeof each?.value === 'string') requests.add(each.value);
  });
  const loaders = [];
  for (const request of requests)
    if (await exists(request)) loaders.push(`${JSON.stringify(request)}: () => ${required([request])}`);
  // The bundler puts values in for these, but not inside a text.
  const used = [...new Set([...constants, 'process', 'Buffer', 'global'])].filter(
    (name) => !(name in provided) && identifiers.has(name.split('.').at(-1)!) && code.includes(name),
  );
  const names = [...Object.keys(provided), ...used];
  const values = [
    ...Object.values(provided).map(required),
    ...used.map((name) => (name.includes('.') ? name : `typeof ${name} === 'undefined' ? undefined : ${name}`)),
  ];
  const body = withPlainNames(code, program, names).replace(/^#!.*/, '');
  const parameters = ['module', 'exports', 'require', 'define', ...names.map(localOf)];
  // The inner function lets the script declare any of these names itself.
  const script = `this.run = function (${parameters}) { return function () {${body}\n}; };`;
  const minified = minifySync('script.cjs', script, { compress: false });
  return `const loaders = { __proto__: null, ${loaders.join(', ')} };
function load(request) {
  if (!loaders[request]) throw Object.assign(new Error("Cannot find module '" + request + "'"), { code: 'MODULE_NOT_FOUND' });
  return loaders[request]();
}
${AMD}
const made = new (Function(${JSON.stringify(minified.errors.length ? script : minified.code)}))();
made.run(${['module', 'exports', 'load', 'define', ...values].join(', ')}).call(exports);`;
}
