// Answers one JSON line with another: what React Compiler and the hooks lint say against a module.
import { createInterface } from 'node:readline';
import babel from '@babel/core';
import parser from '@babel/eslint-parser';
import compiler from 'babel-plugin-react-compiler';
import { Linter } from 'eslint';
import hooks from 'eslint-plugin-react-hooks';

const linter = new Linter();
const NO_SETTINGS = { babelrc: false, configFile: false };
const firstLine = (text) => String(text).replace(/^(Error|Todo|Compilation Skipped): /, '').split('\n')[0];
const syntaxOf = (name) => [...(name.endsWith('.ts') ? [] : ['jsx']), ...(/\.tsx?$/.test(name) ? ['typescript'] : [])];

function compile(code, name) {
  const problems = [];
  function logEvent(_file, { kind, detail, data, fnLoc }) {
    if (!['CompileError', 'CompileSkip', 'PipelineError'].includes(kind)) return;
    const line = (detail?.primaryLocation?.() ?? detail?.loc)?.start?.line ?? fnLoc?.start.line ?? 1;
    const message = kind === 'CompileSkip' ? 'It opts out' : firstLine(detail?.reason ?? data);
    problems.push({ tool: 'compiler', line, message });
  }
  const { ast } = babel.transformSync(code, {
    ...NO_SETTINGS,
    filename: name,
    ast: true,
    code: false,
    parserOpts: { plugins: syntaxOf(name) },
    plugins: [[compiler, { logger: { logEvent } }]],
  });
  // The compiler logs nothing for a whole module that opts out.
  for (const { value, loc } of ast.program.directives)
    if (/^use no (memo|forget)$/.test(value.value)) logEvent(name, { kind: 'CompileSkip', fnLoc: loc });
  return problems;
}

function lint(code, name) {
  const babelOptions = { ...NO_SETTINGS, parserOpts: { plugins: syntaxOf(name) } };
  const settings = {
    ...hooks.configs.flat.recommended,
    files: [name],
    languageOptions: { parser, parserOptions: { requireConfigFile: false, babelOptions } },
  };
  return linter
    .verify(code, settings, { filename: name, allowInlineConfig: false })
    .map(({ line, message }) => ({ tool: 'lint', line: line || 1, message: firstLine(message) }));
}

function check({ code, name }) {
  try {
    const problems = compile(code, name);
    return problems.length ? problems : lint(code, name);
  } catch (error) {
    return [{ tool: 'compiler', line: error.loc?.line ?? 1, message: firstLine(error.message) }];
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify({ result: check(JSON.parse(line)) })}\n`);
}
