// The stylesheets of a Vite build, and the order in which a browser gets them. Both apps use this.
'use strict';
const { guarded, nameOf, unique } = require('./common.cjs');

const STYLESHEET = /\.(css|scss|sass|less|styl|stylus|pcss|postcss)($|\?)/;
const NO_STYLESHEET = /[?&](raw|url|inline|worker)\b/;

/** `done` gets the CSS by module, and the modules that come with each page and lazy module. */
function watchStyles(done) {
  const css = new Map();
  const modulesOfFile = new Map();
  const chunks = new Map();
  let isSplit = true;
  const read = {
    // Without `enforce`, and after the app's own plugins, this sees what goes into the files.
    name: 'v2r:read-styles',
    configResolved: (config) => void (isSplit = config.build.cssCodeSplit),
    transform(code, id) {
      if (STYLESHEET.test(id) && !NO_STYLESHEET.test(id)) css.set(id, code);
      return null;
    },
  };

  function noteChunk(chunk) {
    const modules = Object.keys(chunk.modules).filter((id) => css.has(id));
    chunks.set(chunk.fileName, modules);
    const files = chunk.viteMetadata ? Array.from(chunk.viteMetadata.importedCss) : [];
    if (files.length) modulesOfFile.set(files[0], [modules].concat(modulesOfFile.get(files[0]) || []));
    return null;
  }

  function filesOf(chunk, bundle, seen) {
    if (!chunk || seen.has(chunk.fileName)) return [];
    seen.add(chunk.fileName);
    const imported = chunk.imports.reduce((all, name) => all.concat(filesOf(bundle[name], bundle, seen)), []);
    return imported.concat(Array.from(chunk.viteMetadata.importedCss));
  }

  function finish(bundle) {
    const all = Object.keys(bundle).map((name) => bundle[name]);
    // Chunks whose CSS is the same share one file.
    const inFile = (file, own) => {
      const lists = modulesOfFile.get(file) || [[]];
      return lists.find((modules) => modules.some((id) => id in own)) || lists[0];
    };
    const pages = {};
    const lazy = {};
    for (const page of all.filter((each) => each.fileName.endsWith('.html'))) {
      const position = (file) => String(page.source).lastIndexOf(file);
      const linked = Array.from(modulesOfFile.keys()).filter((file) => position(file) >= 0);
      const files = linked.sort((a, b) => position(a) - position(b)).map((file) => inFile(file, {}));
      pages[page.fileName] = isSplit ? files : [[].concat.apply([], Array.from(chunks.values()))];
    }
    for (const chunk of all.filter((each) => each.type === 'chunk' && each.viteMetadata)) {
      const isLazy = (id) => !id.includes('?') && !css.has(id) && this.getModuleInfo(id).dynamicImporters.length;
      const ids = chunk.isEntry ? [] : unique([chunk.facadeModuleId].concat(Object.keys(chunk.modules)));
      for (const id of ids.filter((each) => each && this.getModuleInfo(each) && isLazy(each)))
        if (id === chunk.facadeModuleId || !(nameOf(id) in lazy))
          lazy[nameOf(id)] = unique(filesOf(chunk, bundle, new Set())).map((file) => inFile(file, chunk.modules));
    }
    done.call(this, { css, pages, lazy });
  }

  const order = {
    name: 'v2r:order-styles',
    enforce: 'post',
    renderChunk: guarded((_code, chunk) => noteChunk(chunk)),
    writeBundle: guarded(function (_options, bundle) {
      finish.call(this, bundle);
    }),
  };
  return [read, order];
}

module.exports = { watchStyles };
