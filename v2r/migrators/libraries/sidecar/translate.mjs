// Writes the parts of one package that are asked for as ES modules which import v2r's runtime in place of Vue.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { rolldown } from 'rolldown';
import { entryCode, requiredCode } from './interop.mjs';
import { runOnRequest } from './laziness.mjs';
import { holdsVue, withoutVue } from './ownVue.mjs';
import { withNamedReexports } from './reexports.mjs';
import { Sources } from './sourceMaps.mjs';
import { isModule, parse } from './syntax.mjs';
import { compileComponent, compileInlineTemplates } from './templates.mjs';

const [API, OLD_API] = ['@v2r/options/api', '@v2r/options/oldApi'];
const IN_RUNTIME = [
  [/^(vue|vue\/dist\/.*|vue-demi|@vue\/composition-api)$/, API],
  [/^vuex$/, '@v2r/store'],
  [/^vue-router$/, '@v2r/router'],
  [/^vue-i18n$/, '@v2r/i18n'],
];
const inRuntime = (request) => IN_RUNTIME.find(([pattern]) => pattern.test(request))?.[1];
const SCRIPT = /\.([cm]?[jt]sx?|vue|json)$/;
const STYLESHEET = /\.(css|scss|sass|less|styl|stylus)$/;
const [ENTRY, REQUIRED] = ['\0entry:', '\0required:'];
/** Marks of what the output imports: a file of the package that is copied as it is, and another package. */
const [FILE, PACKAGE] = ['v2r-file:', 'v2r-package:'];

/** The bundler's plugin, and what it learns on the way. */
function reader({ name, folder, installed, entries, externals, compilerOptions, compilesTemplates, hasOldVue }) {
  const importersOfAllVue = new Set();
  const [stylesheets, sources, inputs] = [new Map(), new Sources(), new Set()];
  const pathOf = (file) => posix.relative(folder, file);
  const read = (file) => (inputs.add(pathOf(file)), readFileSync(file, 'utf8'));
  const textOf = (file) => sources.texts.get(file) ?? read(file);
  const isOwn = (request) => /^[./]/.test(request) || `${request}/`.startsWith(`${name}/`);
  const outside = (id, kind, how) => (how === 'require-call' ? `${REQUIRED}${kind}:${id}` : { id, external: true });
  const kindOf = (file) => (STYLESHEET.test(file) ? 'stylesheet' : !SCRIPT.test(file) ? 'asset' : undefined);

  async function resolveId(written, importer, { kind: how }) {
    if (written.startsWith(ENTRY) || sources.texts.has(written)) return written;
    if (/^(v2r-(file|package):|@v2r\/)/.test(written)) return outside(written, 'module', how);
    const request = written.replace(/^.*!/, '');
    if (hasOldVue && request === 'vue' && (how === 'require-call' || importersOfAllVue.has(importer)))
      return outside(OLD_API, 'vue', how);
    const replacement = inRuntime(request);
    if (replacement) return outside(replacement, replacement === API ? 'vue' : 'module', how);
    if (externals.includes(request)) return outside(PACKAGE + request, 'commonJs', how);
    const source = sources.resolve(request, importer, folder);
    if (source) return source;
    const found = await this.resolve(request, importer, { kind: how });
    // The package's `browser` field can put nothing, or another package, in a request's place.
    if (found && !found.external && !found.id.startsWith('/')) return found;
    const file = found && !found.external ? found.id : undefined;
    if (!file && !isBuiltin(request)) {
      if (how === 'require-call') return `${REQUIRED}missing:${request}`;
      throw Object.assign(new Error(`It imports ${request}, which is not installed.`), { id: importer });
    }
    if (!file || (!isOwn(request) && /^\.\.\/|node_modules\//.test(pathOf(file)))) {
      const kind = file && (kindOf(file) ?? (file.endsWith('.vue') || isModule(read(file)) ? 'module' : undefined));
      return outside(PACKAGE + request.replace(/^node:/, ''), kind ?? 'commonJs', how);
    }
    if (!file.startsWith(`${kindOf(file) ? folder : installed}/`) && !file.startsWith(`${folder}/`))
      throw Object.assign(new Error(`It imports ${request}, which lies outside the package.`), { id: importer });
    return kindOf(file) ? outside(FILE + pathOf(file), kindOf(file), how) : found;
  }

  async function loadEntry(bundler, { request, names }) {
    const resolve = (asked) => bundler.resolve(asked, `${folder}/package.json`, { kind: 'import-statement' });
    // Before version 5, webpack took files that the package's `exports` do not list.
    let { id: file } = (await resolve(request)) ?? (await resolve(`.${request.slice(name.length)}`)) ?? {};
    if (!file) throw new Error(`${request} is not in the package.`);
    if (holdsVue(read(file)) && !withoutVue(read(file))) file = sources.add(file, folder) ?? file;
    const isCommonJs = names.includes('*') && !file.endsWith('.vue') && !isModule(textOf(file));
    return entryCode(file, names, isCommonJs ? textOf(file) : undefined);
  }

  function load(id) {
    if (id.startsWith(ENTRY)) return loadEntry(this, entries[id.slice(ENTRY.length)]);
    // Its name may end in `.css`.
    if (id.startsWith(REQUIRED))
      return { code: requiredCode(...id.slice(REQUIRED.length).split(/:(.*)/, 2).reverse()), moduleType: 'js' };
    if (!id.endsWith('.vue')) return id.startsWith('/') ? textOf(id) : undefined;
    const { code, moduleType, stylesheets: blocks } = compileComponent(textOf(id), id, compilerOptions);
    for (const [ending, css] of blocks) stylesheets.set(pathOf(id) + ending, css);
    const imports = blocks.map(([ending]) => `\nimport ${JSON.stringify(FILE + pathOf(id) + ending)};`);
    return { code: code + imports.join(''), moduleType };
  }

  async function transform(written, id) {
    if (!/\.([cm]?js|vue)$/.test(id) || id.startsWith('\0')) return undefined;
    let code = holdsVue(written) ? withoutVue(written) : written;
    if (code === undefined) throw Object.assign(new Error('It is bundled with a copy of Vue.'), { id });
    const fileOf = async (request, importer) => (await this.resolve(request, importer))?.id;
    code = await withNamedReexports(code, id, (request) => !isOwn(request) && !inRuntime(request), fileOf, read);
    if (compilesTemplates) code = compileInlineTemplates(code, id);
    if (hasOldVue && /import[^;'"]*\*/.test(code) && importsAllOfVue(code)) importersOfAllVue.add(id);
    if (code.includes('__vue__')) code = `require('@v2r/options/marks');${code}`;
    return code === written ? undefined : code;
  }

  return { plugin: { name: 'v2r:library', resolveId, load, transform }, stylesheets, inputs };
}

function fileNameOf({ facadeModuleId: id, name }, folder) {
  if (id?.startsWith(ENTRY)) return id.slice(ENTRY.length);
  if (!id?.startsWith('/'))
    return `interop/${(id ?? name)
      .replace(/^\0(required:\w+:)?(v2r-\w+:)?|\.js$/g, '')
      .replace(/[^\w.-]+/g, '-')
      .replace(/^-/, '')}.js`;
  const path = posix.relative(folder, id).replaceAll('../', 'outside/').replaceAll('node_modules/', 'vendor/');
  return `modules/${path.endsWith('.js') ? path : `${path}.js`}`;
}

/** The names that a module takes from each of its requests. */
function importsOf(code) {
  const { staticImports, staticExports, dynamicImports } = parse(code).module;
  const nameOf = ({ kind, name }) => ({ Name: name, Default: 'default' })[kind] ?? '*';
  return [
    ...staticImports.map(({ moduleRequest, entries }) => [
      moduleRequest.value,
      entries.map(({ importName }) => nameOf(importName)),
    ]),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, importName }) => (moduleRequest ? [[moduleRequest.value, [nameOf(importName)]]] : [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => [code.slice(start + 1, end - 1), ['*']]),
  ];
}

function importsAllOfVue(code) {
  const names = importsOf(code).flatMap(([request, each]) => (request === 'vue' ? each : []));
  return names.includes('*') && names.every((each) => ['*', 'default'].includes(each));
}

export async function translate(job) {
  const { folder, entries, provided } = job;
  const { plugin, stylesheets, inputs } = reader(job);
  const bundle = await rolldown({
    input: Object.keys(entries).map((path) => ENTRY + path),
    cwd: folder,
    plugins: [plugin],
    platform: 'neutral',
    tsconfig: false,
    logLevel: 'silent',
    shimMissingExports: true,
    experimental: { attachDebugInfo: 'none' },
    transform: { inject: provided, jsx: false },
    resolve: {
      // A package of the app's own repository lies beside its like, outside `node_modules`.
      modules: ['node_modules', posix.join(folder, job.name.replace(/[^/]+/g, '..')), job.installed],
      mainFields: ['browser', 'module', 'main'],
      aliasFields: [['browser']],
      extensions: ['.mjs', '.js', '.vue', '.json', '.ts'],
    },
  });
  const { output } = await bundle.generate({
    preserveModules: true,
    entryFileNames: (chunk) => fileNameOf(chunk, folder),
    minifyInternalExports: false,
  });
  await bundle.close();
  const [files, copies, needs] = [{}, new Set(), {}];
  for (const [fileName, code] of runOnRequest(output, importsOf)) {
    for (const [request, names] of /v2r-(package|file):|@v2r\//.test(code) ? importsOf(code) : []) {
      if (request.startsWith(FILE)) copies.add(request.slice(FILE.length));
      else if (!request.startsWith('.')) needs[request] = [...new Set([...(needs[request] ?? []), ...names])];
    }
    const beside = (_, path) =>
      `"./${posix.relative(posix.dirname(fileName), `modules/${path}`)}"`.replace('./../', '../');
    files[fileName] = code.replace(/"v2r-file:([^"]+)"/g, beside);
  }
  // A library that imports no Vue may still have components, or climb to the base class from one of the app's.
  if (output.some(({ code }) => /\brender\b|\.super\b|\._base\b/.test(code))) {
    for (const path of Object.keys(entries)) files[path] = `import ${JSON.stringify(API)};\n${files[path]}`;
    needs[API] ??= [];
  }
  for (const [path, css] of stylesheets) if (copies.delete(path)) files[`modules/${path}`] = css;
  return { files, copies: [...copies].sort(), needs, inputs: [...inputs].sort() };
}
