// Records a build of Vite.
'use strict';
const crypto = require('crypto');
const fs = require('fs');
const path = require('path');
const common = require('./common.cjs');
const { watchStyles } = require('./vite_styles.cjs');

const { CODE, STYLES, isOwn, nameOf, pairsOf, readText } = common;
const REQUEST = /\b(?:from|import)\s*\(?\s*["']([^"'\n]+)["']/g;
// A reference may end in an underscore.
const ADDRESS = /__VITE_(PUBLIC_)?ASSET__([\w$-]+)__(?:\$_(.*?)__)?/g;
const PLAIN_ASSET = /^\s*export default (["'`]|__VITE_|import\.meta\.)/;

function matches(text, pattern) {
  const found = [];
  text.replace(pattern, (_all, first) => found.push(first));
  return common.unique(found);
}

function readConfig(config, ownCode, packageCodes) {
  const constants = {};
  for (const pair of pairsOf(config.env)) constants[`import.meta.env.${pair[0]}`] = JSON.stringify(pair[1]);
  for (const pair of pairsOf(config.define)) {
    const isWhole = pair[0] === 'process.env' && common.isObject(pair[1]);
    for (const each of isWhole ? pairsOf(pair[1]) : []) constants[`${pair[0]}.${each[0]}`] = JSON.stringify(each[1]);
    if (pair[0] !== 'process.env') constants[pair[0]] = typeof pair[1] === 'string' ? pair[1] : JSON.stringify(pair[1]);
  }
  const record = {
    bundler: 'vite',
    public_path: config.base,
    constants: common.usedConstants(constants, ownCode, packageCodes),
    preprocessors: {},
  };
  const plain = (find) =>
    find instanceof RegExp && /^\^?[\w@~/\\-]+\$?$/.test(find.source) ? find.source.replace(/[\\^]/g, '') : find;
  // A path that is not on the disk starts at the app's root.
  const isRooted = (value) => path.isAbsolute(value) && !value.startsWith(common.root) && !fs.existsSync(value);
  const rooted = (value) => (typeof value === 'string' && isRooted(value) ? path.join(config.root, value) : value);
  common.noteAliases(
    record,
    config.resolve.alias.map((each) => [plain(each.find), rooted(each.replacement)])
  );
  record.extensions = config.resolve.extensions || [];
  for (const pair of pairsOf(config.css && config.css.preprocessorOptions)) {
    const given = pair[1].additionalData;
    const prelude = typeof given === 'function' ? given('', path.join(config.root, 'any')) : given;
    record.preprocessors[pair[0].replace('stylus', 'styl')] = common.preprocessorOf(
      pair[1],
      typeof prelude === 'string' ? prelude : ''
    );
  }
  return record;
}

async function readModules(context, config) {
  const ids = Array.from(context.getModuleIds()).filter((id) => path.isAbsolute(id));
  const own = ids.filter((id) => isOwn(nameOf(id)) && readText(id.split('?')[0]));
  const sources = common
    .unique(own.map((id) => id.split('?')[0]))
    .filter((file) => CODE.test(file) || file.endsWith('.html'));
  const packages = ids.filter((id) => !isOwn(nameOf(id)) && CODE.test(id));
  const record = readConfig(config, sources.map(readText).join('\n'), packages.map(readText));
  const loaded = new Map();
  for (const id of own.filter((each) => !CODE.test(nameOf(each)) && !STYLES.test(nameOf(each)))) {
    const code = context.getModuleInfo(id).code || '';
    if (/\.(html|json)$|[?&](raw|url|worker|sharedworker|vue)\b/.test(id) || PLAIN_ASSET.test(code)) continue;
    if (!/__VITE_|\0|\?vue&/.test(code))
      loaded.set(id, { file: nameOf(id), loaders: ['a plugin'], code, requests: [] });
  }
  record.imports = {};
  for (const file of sources.filter((each) => CODE.test(each))) {
    const imports = (record.imports[nameOf(file)] = {});
    for (const request of matches(readText(file), REQUEST)) {
      const found = await context.resolve(request, file).catch(() => null);
      if (found && loaded.has(found.id)) loaded.get(found.id).requests.push([nameOf(file), request]);
      if (found && ids.includes(found.id) && !request.includes('?')) imports[request] = nameOf(found.id);
    }
  }
  record.package_imports = {};
  for (const id of packages) {
    const { importedIds, dynamicallyImportedIds } = context.getModuleInfo(id);
    for (const each of importedIds.concat(dynamicallyImportedIds))
      common.notePackageImport(record.package_imports, id, each);
  }
  record.loaded = Array.from(loaded.values());
  return record;
}

/** With each asset's address as it is in the built folder. */
function withAddresses(css, context, publicFiles) {
  return css.replace(ADDRESS, (all, isPublic, reference, rest) =>
    isPublic ? publicFiles.get(reference) || all : `built:${context.getFileName(reference)}${rest || ''}`
  );
}

function noteStyles(record, context, config, styles) {
  const ids = Array.from(styles.css.keys());
  const text = ids.map((id) => readText(id.split('?')[0])).join('\n');
  const hashOf = (url) => crypto.createHash('sha256').update(url).digest('hex').slice(0, 8);
  const publicFiles = new Map(matches(text, /url\(\s*["']?(\/[^"')]+)/g).map((url) => [hashOf(url), url]));
  record.stylesheets = ids.map((id) => {
    const block = /type=style&index=(\d+)/.exec(id);
    const isBlock = nameOf(id).endsWith('.vue');
    const importer = block && !isBlock && context.getModuleInfo(id).importers[0];
    return {
      file: nameOf(id),
      block: isBlock && block ? Number(block[1]) : null,
      component: importer ? nameOf(importer) : null,
      css: withAddresses(styles.css.get(id), context, publicFiles),
    };
  });
  record.bundles = [];
  const placeOf = (modules) => {
    const places = modules.map((id) => ids.indexOf(id));
    const index = record.bundles.findIndex((each) => `${each}` === `${places}`);
    return index < 0 ? record.bundles.push(places) - 1 : index;
  };
  record.loads = {};
  for (const pair of pairsOf(styles.lazy)) record.loads[pair[0]] = pair[1].map(placeOf);
  for (const pair of pairsOf(styles.pages)) {
    const page = context.getModuleInfo(path.join(config.root, pair[0]));
    const entry =
      page &&
      page.importedIds
        .map(nameOf)
        .filter((each) => isOwn(each) && CODE.test(each))
        .pop();
    if (entry) record.loads[entry] = pair[1].map(placeOf);
  }
}

function plugins() {
  let config;
  let record;
  const modules = {
    name: 'v2r:read-modules',
    configResolved: (resolved) => void (config = resolved),
    async buildEnd(error) {
      if (error || config.build.ssr) return;
      record = await readModules(this, config).catch((fault) =>
        console.log(`v2r did not record this build: ${fault.stack}`)
      );
    },
  };
  const styles = watchStyles(function (found) {
    if (!record) return;
    common.guarded(noteStyles)(record, this, config, found);
    common.save(record);
  });
  return [modules].concat(styles);
}

module.exports = { plugins };
