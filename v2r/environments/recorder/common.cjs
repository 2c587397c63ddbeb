// These scripts run inside the original's build, on Node 6 and later: no newer syntax.
'use strict';
const fs = require('fs');
const path = require('path');

const rootFile = path.join(__dirname, 'root.json');
const root = fs.existsSync(rootFile) ? JSON.parse(fs.readFileSync(rootFile, 'utf8')) : process.cwd();

const CODE = /\.(vue|[cm]?[jt]sx?)$/;
const STYLES = /\.(css|scss|sass|less|styl|stylus|pcss|postcss)$/;
const PUBLIC_VARIABLE = /^(VUE_APP_|VITE_)/;
const VARIABLE = /^(?:process|import\.meta)\.env\.(.+)/;

/** A path as the record has it. */
function nameOf(file) {
  const plain = file.split('?')[0].replace(/^\0/, '');
  const at = plain.lastIndexOf('/node_modules/');
  return at >= 0 ? plain.slice(at + 1) : path.relative(root, path.resolve(root, plain)) || '.';
}

const isOwn = (name) => !/^(node_modules\/|\.\.\/)/.test(name);
const packageOf = (name) => (/^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(name) || [])[1];
const listOf = (value) => (value === undefined || value === null ? [] : [].concat(value));
const isObject = (value) => Boolean(value) && typeof value === 'object' && !Array.isArray(value);
const pairsOf = (object) => Object.keys(object || {}).map((key) => [key, object[key]]);
const unique = (values) => Array.from(new Set(values));

/** Notes that one file imports another, if they are of two packages. */
function notePackageImport(imports, importer, file) {
  const from = packageOf(nameOf(importer));
  const to = packageOf(nameOf(file));
  if (from && to && from !== to) imports[from] = unique((imports[from] || []).concat(to));
}

/** A copy that JSON can hold, in which paths start at the app's root. */
function dataOf(value) {
  const text = JSON.stringify(value);
  if (text === undefined) return undefined;
  const rooted = text.split(JSON.stringify(root).slice(1, -1) + '/').join('/');
  return JSON.parse(rooted.replace(/(["'~(])\/(?:[^"'\s]*\/)?node_modules\//g, '$1'));
}

function pick(object, keys) {
  const picked = {};
  for (const key of keys) if (object && object[key] !== undefined) picked[key] = dataOf(object[key]);
  return picked;
}

function readText(file) {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : '';
}

function mentions(text, name) {
  const escaped = name.replace(/[^\w]/g, '\\$&');
  return text.includes(name) && new RegExp(`(^|[^\\w$])${escaped}($|[^\\w$])`).test(text);
}

/** Constants may hold a whole environment, with secrets that no module reads. */
function usedConstants(constants, ownCode, packageCodes) {
  const readsAll = /(process|import\.meta)\.env\b(?!\s*\??\.)/.test(ownCode);
  const used = {};
  for (const pair of pairsOf(constants)) {
    const name = pair[0];
    const variable = (VARIABLE.exec(name) || [])[1];
    const isPublic = PUBLIC_VARIABLE.test(variable || '');
    const isUsed =
      mentions(ownCode, variable && !isPublic && !readsAll ? `env.${variable}` : variable || name) ||
      (readsAll && isPublic) ||
      packageCodes.some((code) => mentions(code, name));
    if (isUsed) used[name] = pair[1];
  }
  return used;
}

function aliasOf(value) {
  if (!path.isAbsolute(value)) return value;
  const name = nameOf(value);
  return packageOf(name) ? name.slice('node_modules/'.length) : `./${name}`;
}

/** Sets the record's `aliases` from pairs of a name and a value. Vue's own alias picks its build. */
function noteAliases(record, pairs) {
  record.aliases = {};
  for (const pair of pairs) {
    const value = listOf(pair[1])[0];
    if (typeof pair[0] !== 'string' || typeof value !== 'string' || !value) continue;
    if (/^vue\$?$/.test(pair[0])) record.has_template_compiler = !path.basename(value).includes('runtime');
    else record.aliases[pair[0].replace(/\/$/, '')] = aliasOf(value);
  }
}

function preprocessorOf(given, prelude) {
  const options = Object.assign({}, given, given.sassOptions, given.lessOptions, given.stylusOptions);
  const folders = listOf(options.includePaths).concat(listOf(options.loadPaths), listOf(options.paths));
  return {
    prelude: dataOf(prelude),
    resources: dataOf(listOf(options.import || options.imports)),
    folders: unique(folders.filter((each) => typeof each === 'string').map(nameOf)),
    options: pick(options, ['modifyVars', 'globalVars', 'math', 'strictMath', 'javascriptEnabled']),
  };
}

/** A fault of the recorder must not fail the build. */
function guarded(action) {
  return function () {
    try {
      return action.apply(this, arguments);
    } catch (error) {
      console.log(`v2r did not record a part of this build: ${error.stack}`);
    }
  };
}

function save(record) {
  const file = path.join(__dirname, 'records', `${Date.now()}-${process.pid}.json`);
  fs.writeFileSync(file, JSON.stringify(record));
}

module.exports = {
  CODE,
  STYLES,
  guarded,
  isObject,
  isOwn,
  listOf,
  mentions,
  nameOf,
  noteAliases,
  notePackageImport,
  packageOf,
  pairsOf,
  pick,
  preprocessorOf,
  readText,
  root,
  save,
  unique,
  usedConstants,
};
