// Rolldown ends each required module with a call that runs it. That breaks cycles and conditional `require`s.
import { posix } from 'node:path';
import { edited, parse } from './syntax.mjs';

const WRAPPER = /\b__(commonJS|esm)Min\(/;

/** The files that some module takes whole, with no call of its own to run them. */
function takenWhole(output, importsOf) {
  const requests = output.flatMap(({ fileName, code }) =>
    importsOf(code).map(([request, names]) => [posix.join(posix.dirname(fileName), request), names]),
  );
  const having = (name) => new Set(requests.filter(([, names]) => names.includes(name)).map(([file]) => file));
  return { all: having('*'), byDefault: having('default') };
}

/** Leaves it to its importers to run each required module. Returns the code by file name. */
export function runOnRequest(output, importsOf) {
  const wrapped = output.filter(({ code, facadeModuleId: id }) => WRAPPER.test(code) && id?.startsWith('/'));
  const { all, byDefault } = takenWhole(wrapped.length ? output : [], importsOf);
  const codes = new Map(output.map(({ fileName, code }) => [fileName, code]));
  for (const { fileName, code } of wrapped.filter((each) => !all.has(each.fileName))) {
    const { body } = parse(code).program;
    const own = body
      .flatMap(({ declarations = [] }) => declarations)
      .filter(({ init }) => WRAPPER.test(`${init?.callee?.name}(`))
      .map(({ id }) => id.name);
    const runs = (call) => call?.type === 'CallExpression' && own.includes(call.callee.name);
    const calls = body.filter((each) => runs(each.expression) || (runs(each.declaration) && !byDefault.has(fileName)));
    const edits = calls.map(({ start, end }) => [start, end + 1, '']);
    codes.set(fileName, edited(code, edits));
  }
  return codes;
}
