// Records a build of webpack 1 to 5, and so of Vue CLI.
'use strict';
const path = require('path');
const common = require('./common.cjs');
const loaders = require('./loaders.cjs');
const { Graph } = require('./webpack_graph.cjs');
const { readPackageImports, readPackages } = require('./webpack_packages.cjs');
const { Styles } = require('./webpack_styles.cjs');

const { CODE, STYLES, guarded, isObject, isOwn, listOf, nameOf, pairsOf, readText } = common;

const definitions = new WeakMap();
const unfinished = new WeakMap();

function given(compiler) {
  if (!definitions.has(compiler)) definitions.set(compiler, { DefinePlugin: [], ProvidePlugin: [] });
  return definitions.get(compiler);
}

/** The code that DefinePlugin makes of a value. */
function codeOf(value) {
  if (value && typeof value.fn === 'function' && value.exec) return codeOf(value.fn({}));
  if (Array.isArray(value)) return `[${value.map(codeOf).join(', ')}]`;
  if (!isObject(value) || value instanceof RegExp) return String(value);
  return `{ ${pairsOf(value)
    .map((pair) => `${JSON.stringify(pair[0])}: ${codeOf(pair[1])}`)
    .join(', ')} }`;
}

function noteConstant(constants, name, value) {
  if (name === 'process.env' && typeof value === 'string' && value.startsWith('{"')) {
    for (const pair of pairsOf(JSON.parse(value)))
      noteConstant(constants, `${name}.${pair[0]}`, JSON.stringify(pair[1]));
  } else if (/^process(\.env)?$/.test(name)) {
    for (const pair of pairsOf(isObject(value) ? value : {})) noteConstant(constants, `${name}.${pair[0]}`, pair[1]);
  } else if (!(name in constants) && !name.startsWith('typeof ')) {
    constants[name] = codeOf(value);
  }
}

function readConstants(compiler, graph, pages) {
  const constants = {};
  for (const each of given(compiler).DefinePlugin)
    for (const pair of pairsOf(each)) noteConstant(constants, pair[0], pair[1]);
  const own = graph.modules.filter((each) => isOwn(nameOf(each.resource)));
  const ownCode = own.map((each) => graph.code(each)).concat(pages.map((each) => templateText(each.template)));
  const others = graph.modules.filter((each) => !isOwn(nameOf(each.resource)) && CODE.test(nameOf(each.resource)));
  return common.usedConstants(
    constants,
    ownCode.join('\n'),
    others.map((each) => graph.code(each))
  );
}

function readProvided(compiler) {
  const provided = {};
  for (const pair of pairsOf(Object.assign.apply(null, [{}].concat(given(compiler).ProvidePlugin)))) {
    const parts = listOf(pair[1]);
    const name = /^[./]/.test(parts[0]) ? `/${nameOf(parts[0])}`.replace('/node_modules/', '') : parts[0];
    provided[pair[0]] = [name].concat(parts.slice(1));
  }
  return provided;
}

const templateText = (template) => (template ? readText(path.join(common.root, template)) : '');

function readPages(compiler, graph) {
  const plugins = listOf(compiler.options.plugins).filter(
    (each) => each && each.constructor.name === 'HtmlWebpackPlugin'
  );
  return plugins.map((plugin) => {
    const options = plugin.options || plugin.userOptions;
    const template = nameOf(String(options.template).split('!').pop());
    const text = isOwn(template) ? templateText(template) : '';
    const named = Object.keys(options).filter((key) => key === 'title' || common.mentions(text, key));
    const entries = graph
      .entries()
      .filter((each) => !Array.isArray(options.chunks) || options.chunks.indexOf(each.name) >= 0)
      .filter((each) => listOf(options.excludeChunks).indexOf(each.name) < 0)
      .reduce((all, each) => all.concat(each.modules), []);
    const output = compiler.options.output.path;
    return {
      filename: path.relative(output, path.resolve(output, String(options.filename))),
      template: text ? template : null,
      entries: entries.filter((each) => each.resource).map((each) => nameOf(each.resource)),
      variables: common.pick(
        options.templateParameters,
        Object.keys(options.templateParameters || {}).filter((key) => key !== 'process' && common.mentions(text, key))
      ),
      options: common.pick(
        options,
        named.filter((key) => !/^(template|filename)$/.test(key))
      ),
    };
  });
}

function readLoaded(graph, module) {
  const file = nameOf(module.resource);
  const unknown = loaders.unknownOf(graph.loaders(module));
  const component = loaders.seen.components.get(module.resource.split('?')[0]);
  const isAsset = !CODE.test(file) && !STYLES.test(file);
  const isWorker = unknown.some((each) => /worker/.test(each));
  const isInline = /!/.test(module.rawRequest || '') && !file.endsWith('.vue') && !STYLES.test(file);
  if (/[?&]vue&type=/.test(module.resource) || !(unknown.length && (isAsset || isWorker || isInline))) return null;
  if (/^asset/.test(module.type || '') || graph.loaders(module).some((each) => /svg-sprite-loader/.test(each)))
    return null;
  const code = module.type === 'json' ? `module.exports = ${graph.code(module)}` : graph.code(module);
  return {
    file,
    loaders: unknown,
    code: (component || code).replace(/(["'])[^"'\n]*\/node_modules\//g, '$1'),
    is_component: Boolean(component),
    requests: [],
  };
}

function readModules(record, graph) {
  const loaded = new Map(graph.modules.map((module) => [module, readLoaded(graph, module)]));
  for (const module of graph.modules) {
    const file = nameOf(module.resource);
    const symbol =
      graph.loaders(module).some((each) => /svg-sprite-loader/.test(each)) && /"id": "(.+?)"/.exec(graph.code(module));
    if (symbol && isOwn(file)) record.sprites[file] = symbol[1];
    if (!isOwn(file) || !CODE.test(file)) continue;
    const imports = (record.imports[file] = record.imports[file] || {});
    for (const each of graph.allRequests(module).filter((one) => one.request && one.module.resource)) {
      const target = nameOf(each.module.resource);
      if (loaded.get(each.module)) loaded.get(each.module).requests.push([file, each.request]);
      if (target !== file && !/^\/|[!?]/.test(each.request)) imports[each.request] = imports[each.request] || target;
    }
  }
  record.loaded = Array.from(loaded.values()).filter((each) => each && (isOwn(each.file) || each.requests.length));
  for (const module of graph.all.filter((each) => each.external || each.externalType)) {
    const name = isObject(module.request) ? module.request.root || module.request.var : module.request;
    if (name)
      record.externals[module.userRequest] = listOf(name)
        .join('.')
        .replace(/^window\./, '');
  }
}

function readCompilation(compiler, compilation, acorn) {
  const graph = new Graph(compilation);
  const resolve = compiler.options.resolve;
  const aliases = Array.isArray(resolve.alias)
    ? resolve.alias.map((each) => [each.name, each.alias])
    : pairsOf(resolve.alias);
  const folders = listOf(resolve.modules || resolve.root).concat(listOf(resolve.modulesDirectories));
  const pages = readPages(compiler, graph);
  const publicPath = compiler.options.output.publicPath;
  const record = {
    bundler: 'webpack',
    public_path: typeof publicPath === 'string' ? publicPath : '',
    pages,
    extensions: listOf(resolve.extensions).filter((each) => /^\.\w/.test(each)),
    module_folders: folders.map(nameOf).filter((each) => isOwn(each) && !/(node|web)_modules/.test(each)),
    constants: readConstants(compiler, graph, pages),
    provided: readProvided(compiler),
    vue_options: loaders.seen.vueOptions,
    rewritten: loaders.seen.rewritten,
    preprocessors: loaders.preprocessors(),
    externals: {},
    imports: {},
    sprites: {},
  };
  common.noteAliases(record, aliases);
  readModules(record, graph);
  record.packages = readPackages(graph, acorn, record.provided);
  record.package_imports = readPackageImports(graph);
  const emitted = graph.modules.map((each) => Object.keys((each.buildInfo || each).assets || {}));
  unfinished.set(compiler, { record, compilation, styles: new Styles(graph), emitted: [].concat.apply([], emitted) });
}

function finish(compiler) {
  if (!unfinished.has(compiler)) return;
  const { record, compilation, styles, emitted } = unfinished.get(compiler);
  const page = record.pages.find((each) => /(^|\/)index\.html$/.test(each.filename)) || record.pages[0];
  guarded(styles.follow).call(styles, page ? readText(path.resolve(compiler.options.output.path, page.filename)) : '');
  const bundled = new Set(emitted);
  for (const chunk of Array.from(compilation.chunks))
    for (const file of Array.from(chunk.files).concat(Array.from(chunk.auxiliaryFiles || []))) bundled.add(file);
  record.copied = Object.keys(compilation.assets)
    .filter((each) => !bundled.has(each))
    .sort();
  common.save(Object.assign(record, { stylesheets: styles.stylesheets, bundles: styles.bundles, loads: styles.loads }));
}

function before(prototype, method, action) {
  const original = prototype[method];
  prototype[method] = function () {
    guarded(action).apply(this, arguments);
    return original.apply(this, arguments);
  };
}

function watchCompiler(prototype, acorn) {
  const newCompilation = prototype.newCompilation;
  prototype.newCompilation = function () {
    const compilation = newCompilation.apply(this, arguments);
    // By then the chunks are final, and modules are not yet joined.
    const read = guarded(() => readCompilation(this, compilation, acorn()));
    if (this.isChild()) return compilation;
    if (compilation.hooks) compilation.hooks.afterOptimizeTree.tap('v2r', read);
    else compilation.plugin('after-optimize-tree', read);
    return compilation;
  };
  before(prototype, 'emitRecords', function () {
    finish(this);
  });
}

function watch(name, exported, load) {
  if (name === 'Compiler') watchCompiler(exported.prototype, () => load('acorn'));
  else
    before(exported.prototype, 'apply', function (compiler) {
      given(compiler)[name].push(this.definitions);
    });
  return exported;
}

module.exports = { watch };
