// The small modules that stand between a library's files and what lies outside them.
const quoted = JSON.stringify;

/** What the app imports. `*` among the names asks for all, and the others are then those that it may read. */
export function entryCode(file, names, commonJs) {
  const from = `from ${quoted(file)};`;
  const listed = (each) => (each.length ? `export { ${each.join(', ')} } ${from}` : `import ${quoted(file)};`);
  if (!names.includes('*')) return listed(names);
  if (commonJs === undefined) return `export * ${from}\nexport { default } ${from}`;
  // Which names a CommonJS module has is known only once it runs.
  const likely = names.filter((name) => name !== '*' && commonJs.includes(name));
  return `${listed([...new Set(['default', 'install', ...likely])])}
const whole = require(${quoted(file)});
export { whole as 'module.exports' };`;
}

const REQUIRED = {
  vue: 'Object.assign(all.default, { ...all })',
  module: '{ __esModule: true, ...all }',
  commonJs: "Reflect.get(all, 'module.exports') ?? (Reflect.get(all, '__esModule') ? all : all.default)",
  asset: 'all.default',
};

/** An ES module cannot call `require`, so this one imports the request and gives what that call gave. */
export function requiredCode(request, kind) {
  if (kind === 'stylesheet') return `import ${quoted(request)};\nexport {};`;
  if (kind === 'missing')
    return `throw Object.assign(new Error(${quoted(`Cannot find module '${request}'`)}), { code: 'MODULE_NOT_FOUND' });`;
  return `import * as all from ${quoted(request)};\nconst value = ${REQUIRED[kind]};\nexport { value as 'module.exports' };`;
}
