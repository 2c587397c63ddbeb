// The stylesheets of a compilation, and the order in which a browser gets them.
'use strict';
const { CODE, isOwn, nameOf, unique } = require('./common.cjs');
const { seen, sheetKey } = require('./loaders.cjs');

const EXTRACTED = /^\/\/ (removed|extracted) by [\w-]+/;

class Styles {
  constructor(graph) {
    this.graph = graph;
    this.stylesheets = [];
    this.places = new Map();
    this.extracted = new Set();
    this.inChunk = new Map();
    this.bundles = [];
    this.loads = {};
    this.chunkOfBundle = new Map();
    for (const module of graph.modules) this.noteStylesheets(module);
    for (const module of graph.all) this.noteExtracted(module);
    this.initial = new Set();
    for (const entry of graph.entries()) this.noteEntry(entry);
    for (const module of graph.all) for (const block of graph.blocks(module)) this.noteBlock(block);
    for (const key of Array.from(seen.css.keys()).sort()) this.add(key);
  }

  keyOf(module) {
    const key = module.resource && module.request && sheetKey(module.request);
    return seen.css.has(key) ? key : null;
  }

  /** Those that scripts import. What a stylesheet imports is a part of it. */
  noteStylesheets(importer) {
    if (this.keyOf(importer) && EXTRACTED.test(this.graph.code(importer))) this.extracted.add(this.keyOf(importer));
    if (!this.keyOf(importer))
      for (const each of this.graph.allRequests(importer)) this.add(this.keyOf(each.module), importer);
  }

  add(key, importer) {
    if (!key || this.places.has(key)) return;
    const parts = JSON.parse(key);
    const isBlock = parts[0].endsWith('.vue');
    const isNamed = !isBlock && importer && (parts[1] !== null || parts[2] !== null);
    this.places.set(key, this.stylesheets.length);
    this.stylesheets.push({
      file: nameOf(parts[0]),
      block: isBlock ? parts[1] || 0 : null,
      component: isNamed ? nameOf(importer.resource) : null,
      css: seen.css.get(key),
      includes: Array.from(seen.includes.get(key) || [])
        .map(nameOf)
        .sort(),
    });
  }

  noteExtracted(module) {
    const isMini = /^css\/(mini-extract|extract-chunks)/.test(module.type || '');
    const key = isMini ? sheetKey(module._identifier) : this.keyOf(module);
    this.hasMini = this.hasMini || isMini;
    if (isMini) this.extracted.add(key);
    if (!isMini && !/^\/\/ removed by/.test(key ? this.graph.code(module) : '')) return;
    for (const chunk of this.graph.chunksOf(module)) {
      if (!this.inChunk.has(chunk)) this.inChunk.set(chunk, []);
      this.inChunk.get(chunk).push({ key, order: this.graph.order(module, chunk) });
    }
  }

  /** The stylesheets that running these modules puts into the page, in order. */
  injected(modules) {
    const found = [];
    const visited = new Set();
    const visit = (module) => {
      if (visited.has(module)) return;
      visited.add(module);
      const key = this.keyOf(module);
      if (!key) this.graph.requests(module).forEach((each) => visit(each.module));
      else if (!this.extracted.has(key) && this.graph.chunksOf(module).length) found.push(key);
    };
    modules.forEach(visit);
    return unique(found);
  }

  extractedFrom(chunks) {
    const found = chunks.reduce((all, chunk) => all.concat(this.inChunk.get(chunk) || []), []);
    return unique(found.sort((a, b) => a.order - b.order).map((each) => each.key));
  }

  bundle(keys, chunk) {
    const places = keys.filter((key) => this.places.has(key)).map((key) => this.places.get(key));
    if (!places.length) return [];
    let index = this.bundles.findIndex((each, at) => this.chunkOfBundle.get(at) === chunk && `${each}` === `${places}`);
    if (index < 0) index = this.bundles.push(places) - 1;
    this.chunkOfBundle.set(index, chunk);
    return [index];
  }

  noteEntry(entry) {
    entry.modules.forEach((module) => this.add(this.keyOf(module)));
    const last = entry.chunks[entry.chunks.length - 1];
    const initial = this.graph.entries().reduce((all, each) => all.concat(each.chunks), []);
    // extract-text-webpack-plugin puts what it takes from lazy chunks into the entry's file.
    const lazy = this.hasMini ? [] : Array.from(this.inChunk.keys()).filter((each) => initial.indexOf(each) < 0);
    const own = entry.modules
      .map((each) => nameOf(each.resource || ''))
      .filter((each) => isOwn(each) && CODE.test(each));
    if (!own.length) return;
    const files = entry.chunks.map((chunk) =>
      this.bundle(this.extractedFrom([chunk].concat(chunk === last ? lazy : [])), chunk)
    );
    const injected = this.injected(entry.modules);
    injected.forEach((key) => this.initial.add(key));
    this.loads[own[own.length - 1]] = [].concat.apply([], files).concat(this.bundle(injected));
  }

  noteBlock(block) {
    const chunks = this.graph.chunksOfBlock(block);
    for (const target of unique(this.graph.requests(block).map((each) => each.module))) {
      const name = target.resource ? nameOf(target.resource) : '';
      const isLazy = this.graph.chunksOf(target).some((chunk) => chunks.indexOf(chunk) >= 0);
      if (!name || name in this.loads || (!isLazy && !this.hasMini)) continue;
      const files = this.hasMini ? chunks.map((chunk) => this.bundle(this.extractedFrom([chunk]), chunk)) : [];
      const injected = this.injected([target]).filter((key) => !this.initial.has(key));
      if (chunks.length)
        this.loads[name] = [].concat.apply([], files.concat(injected.map((key) => this.bundle([key]))));
    }
  }

  /** The page, not the compilation, says in which order the first files load. */
  follow(html) {
    const position = (index) => {
      const chunk = this.chunkOfBundle.get(index);
      const file = chunk && Array.from(chunk.files).find((each) => /\.css(\?|$)/.test(each));
      return file ? html.lastIndexOf(file) : -1;
    };
    for (const name of Object.keys(this.loads)) {
      const linked = this.loads[name].filter((index) => position(index) >= 0);
      const others = this.loads[name].filter((index) => position(index) < 0);
      this.loads[name] = linked.sort((a, b) => position(a) - position(b)).concat(others);
    }
  }
}

module.exports = { Styles };
