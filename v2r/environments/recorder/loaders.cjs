// What webpack's style loaders and vue-loader were given.
'use strict';
const common = require('./common.cjs');

const { guarded, isObject, isOwn, listOf, nameOf, pick, preprocessorOf, root } = common;
const USUAL_LOADER =
  /\/(babel|buble|cache|thread|css|style|vue-style|postcss|sass|less|stylus|eslint|tslint|ts|esbuild|swc|json|file|url|raw|script|source-map|svgo|img|image-webpack|svg-sprite|vue|vuetify)-loader\/|extract|happypack|@vue\/cli|unplugin/;

const CONTENT = '/* the stylesheet itself */';
const VUE_OPTIONS = ['compilerOptions', 'preserveWhitespace', 'transformAssetUrls', 'transformToRequire'];

const seen = {
  css: new Map(),
  includes: new Map(),
  preprocessors: [],
  components: new Map(),
  vueOptions: null,
  rewritten: {},
};

/** The names of those of these loaders whose work v2r does not do itself. */
const unknownOf = (files) =>
  files.filter((each) => !USUAL_LOADER.test(`/${each}`)).map((each) => common.packageOf(each) || each);

/** The same for every module that webpack makes of one stylesheet or `<style>` block. */
function sheetKey(request) {
  const resource = request.slice(request.lastIndexOf('!') + 1);
  const block = /type=styles?&index=(\d+)/.exec(request);
  const scope = /(?:data-v-|_v-|&id=)(\w{8})/.exec(request);
  return JSON.stringify([resource.split('?')[0], block && Number(block[1]), scope && scope[1]]);
}

function optionsOf(context, legacyKey) {
  const query = context.query;
  const isJson = typeof query === 'string' && query.startsWith('?{');
  const given = isObject(query) ? query : isJson ? JSON.parse(query.slice(1)) : {};
  // webpack 1 had loaders' options at the top of its configuration.
  const shared = context._compiler && !context._compiler.hooks && context.options;
  return Object.assign({}, shared && shared[legacyKey], given);
}

function notePreprocessor(name, context) {
  const key = sheetKey(context.request);
  const includes = new Set();
  seen.includes.set(key, includes);
  const addDependency = context.addDependency;
  context.addDependency = context.dependency = function (file) {
    includes.add(file);
    return addDependency.apply(this, arguments);
  };
  const options = optionsOf(context, `${name}Loader`);
  const isIndented =
    /\.sass($|\?)|lang=sass/.test(context.resource) || options.indentedSyntax || /indentedSyntax/.test(context.query);
  const language = { less: 'less', stylus: 'styl' }[name] || (isIndented ? 'sass' : 'scss');
  const injected = context.loaders
    .filter((each) => /(sass|style)-resources-loader/.test(each.path) && each.options)
    .map((each) => listOf(each.options.patterns || each.options.resources));
  let prelude = options.additionalData || options.prependData || options.data || '';
  if (typeof prelude === 'function') prelude = options.additionalData ? prelude(CONTENT, context) : prelude(context);
  const note = guarded((text) => {
    const found = preprocessorOf(options, String(text).split(CONTENT)[0]);
    const patterns = [].concat.apply([], injected).map((each) => String(each).replace(`${root}/`, '/'));
    found.resources = found.resources.concat(patterns);
    seen.preprocessors.push({ language, found });
  });
  Promise.resolve(prelude).then(note, () => {});
}

/** A loader that runs before vue-loader may rewrite the whole file. */
function noteComponent(context, source) {
  seen.vueOptions = pick(optionsOf(context, 'vue'), VUE_OPTIONS);
  const loaders = unknownOf(context.loaders.slice(context.loaderIndex + 1).map((each) => nameOf(each.path)));
  const code = source.replace(/\r\n?/g, '\n');
  const written = common.readText(context.resourcePath).replace(/^\ufeff/, '');
  if (loaders.length && !context.resourceQuery && code !== written.replace(/\r\n?/g, '\n'))
    seen.rewritten[nameOf(context.resourcePath)] = { loaders, code };
}

const NOTES = {
  'css-loader': (context, css) => seen.css.set(sheetKey(context.request), String(css)),
  'sass-loader': (context) => notePreprocessor('sass', context),
  'less-loader': (context) => notePreprocessor('less', context),
  'stylus-loader': (context) => notePreprocessor('stylus', context),
  'vue-loader'(context, source) {
    if (!context.resourcePath.endsWith('.vue')) seen.components.set(context.resourcePath, String(source));
    else if (isOwn(nameOf(context.resourcePath))) noteComponent(context, String(source));
  },
};

function watch(name, loader) {
  if (typeof loader !== 'function') return loader;
  const note = guarded(NOTES[name]);
  return new Proxy(loader, {
    apply(target, context, args) {
      note(context, args[0]);
      return target.apply(context, args);
    },
  });
}

/** A function may give a few files other options than the rest. The commonest count. */
function preprocessors() {
  const counts = new Map();
  const best = {};
  for (const each of seen.preprocessors) {
    const key = JSON.stringify(each);
    counts.set(key, (counts.get(key) || 0) + 1);
  }
  for (const key of Array.from(counts.keys()).sort((a, b) => counts.get(a) - counts.get(b) || (a < b ? -1 : 1))) {
    const each = JSON.parse(key);
    best[each.language] = each.found;
  }
  return best;
}

module.exports = { preprocessors, seen, sheetKey, unknownOf, watch };
