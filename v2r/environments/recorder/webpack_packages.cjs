// How webpack read the packages: which files it chose, and which scripts are not strict code.
'use strict';
const path = require('path');
const vm = require('vm');
const { nameOf, notePackageImport, packageOf, readText, unique } = require('./common.cjs');

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const saysStrict = (code) => /^\s*["']use strict["']/.test(code.slice(0, 5000).replace(COMMENT, ''));
const isFunction = (node) => /Function/.test(node.type);

function compiles(code) {
  try {
    return Boolean(new vm.Script(`(function () {${code}\n})`));
  } catch (error) {
    return !(error instanceof SyntaxError);
  }
}

function childrenOf(node) {
  const found = [];
  for (const key in node) {
    const value = node[key];
    for (const each of Array.isArray(value) ? value : [value])
      if (each && typeof each.type === 'string') found.push(each);
  }
  return found;
}

function namesIn(pattern) {
  if (pattern.type === 'Identifier') return [pattern.name];
  return childrenOf(pattern).reduce((names, each) => names.concat(namesIn(each)), []);
}

/** Whether the code assigns to an undeclared name, or reads `arguments.callee` or the global `this`. */
function countsOnSloppyMode(program) {
  const assigned = [];
  let found = false;
  const visit = (node, scope, parent) => {
    if (node.id && /Declarat/.test(node.type)) namesIn(node.id).forEach((name) => scope.names.add(name));
    if (node.param) namesIn(node.param).forEach((name) => scope.names.add(name));
    // Code that asks whether a name exists does not count on making it.
    if (node.operator === 'typeof' && node.argument.name) scope.names.add(node.argument.name);
    if (isFunction(node)) {
      const body = Array.isArray(node.body.body) ? node.body.body : [];
      if (body[0] && body[0].expression && body[0].expression.value === 'use strict') return;
      // A function that only returns `this` looks for the global object, and has other ways too.
      const isProbe = body.length === 1 && body[0].type === 'ReturnStatement';
      const hasGlobalThis = parent.type === 'CallExpression' && parent.callee === node && !isProbe;
      const names = new Set(node.params.concat(node.id || []).reduce((all, each) => all.concat(namesIn(each)), []));
      scope = { names, outer: scope, hasGlobalThis: /Arrow/.test(node.type) ? scope.hasGlobalThis : hasGlobalThis };
    }
    const target = /^(AssignmentExpression|ForInStatement)$/.test(node.type) && node.left;
    if (target && target.type === 'Identifier') assigned.push({ name: target.name, scope });
    if (node.type === 'ThisExpression' && scope.hasGlobalThis) found = true;
    if (node.type === 'MemberExpression' && node.object.name === 'arguments' && node.property.name === 'callee')
      found = true;
    // What is tried may fail.
    for (const child of childrenOf(node)) if (child !== node.block || child.body.length > 1) visit(child, scope, node);
  };
  visit(program, { names: new Set(['module', 'exports', 'require']) }, null);
  const isDeclared = (name, scope) => Boolean(scope) && (scope.names.has(name) || isDeclared(name, scope.outer));
  return found || assigned.some((each) => !isDeclared(each.name, each.scope));
}

function needsSloppyMode(code, acorn) {
  if (!compiles(`'use strict';${code}`)) return compiles(code);
  for (const ecmaVersion of [2022, 2020, 2018, 6]) {
    try {
      return countsOnSloppyMode(acorn.parse(code, { ecmaVersion, allowReturnOutsideFunction: true }));
    } catch (error) {
      if (!(error instanceof SyntaxError)) return false;
    }
  }
  return false;
}

function isPlainChoice(request, file, readsExports) {
  const name = packageOf(nameOf(file));
  const folder = file.slice(0, file.lastIndexOf('/node_modules/')) + `/node_modules/${name}`;
  const manifest = JSON.parse(readText(`${folder}/package.json`) || '{}');
  if (manifest.exports) return readsExports;
  const fields = ['browser', 'module', 'jsnext:main', 'jsnext', 'main'].map((key) => manifest[key]);
  const given = fields.filter((each) => typeof each === 'string');
  if (request !== name || given.length < 2 || typeof manifest.browser === 'object') return true;
  return file.startsWith(path.join(folder, given[0])) && !(manifest.browser && manifest.module);
}

function readPackages(graph, acorn, provided) {
  const packages = {};
  const choices = new Map();
  const about = (name) => (packages[name] = packages[name] || { needs: [], files: {}, scripts: {} });
  for (const module of graph.modules) {
    const file = nameOf(module.resource);
    const name = packageOf(file);
    const requests = graph.allRequests(module).filter((each) => each.request && each.module.resource);
    for (const each of requests) {
      const target = packageOf(nameOf(each.module.resource));
      if (name && target && target !== name) about(name).needs = unique(about(name).needs.concat(target));
      if (target && target === packageOf(`node_modules/${each.request}`) && !/[!?]/.test(each.request))
        choices.set(each.request, unique((choices.get(each.request) || []).concat(each.module.resource)));
    }
    if (
      !name ||
      !/\.[cm]?js$/.test(file) ||
      graph.loaders(module).some((each) => !/babel|cache|thread|source-map/.test(each))
    )
      continue;
    // Babel may have made an ES module of it, which is strict.
    const isStrict = graph.isEsModule(module) || saysStrict(graph.code(module));
    const script = { is_strict: isStrict, provided: unique(graph.provided(module)).filter((each) => each in provided) };
    script.needs_sloppy_mode = !isStrict && needsSloppyMode(graph.code(module), acorn);
    if (!isStrict || script.provided.length) about(name).scripts[file.slice(`node_modules/${name}/`.length)] = script;
  }
  choices.forEach((files, request) => {
    const file = nameOf(files[0]);
    if (files.every((each) => nameOf(each) === file) && !isPlainChoice(request, files[0], graph.isFifth))
      about(packageOf(file)).files[request] = file.slice('node_modules/'.length);
  });
  return packages;
}

function readPackageImports(graph) {
  const imports = {};
  for (const module of graph.modules.filter((each) => packageOf(nameOf(each.resource)))) {
    const bare = graph.allRequests(module).filter((each) => /^[\w@]/.test(each.request || '') && each.module.resource);
    const text = bare.length ? readText(module.resource.split('?')[0]) : '';
    for (const each of bare)
      if (text.includes(`'${each.request}'`) || text.includes(`"${each.request}"`))
        notePackageImport(imports, module.resource, each.module.resource);
  }
  return imports;
}

module.exports = { readPackageImports, readPackages };
