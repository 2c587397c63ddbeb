// One view of a compilation's modules and chunks, for webpack 1 to 5.
'use strict';
const { listOf, nameOf, pairsOf, unique } = require('./common.cjs');

class Graph {
  constructor(compilation) {
    this.compilation = compilation;
    this.isFifth = Boolean(compilation.moduleGraph);
    this.all = Array.from(compilation.modules);
    this.modules = this.all.filter((each) => each.resource && each.request);
  }

  target(dependency) {
    return this.isFifth ? this.compilation.moduleGraph.getResolvedModule(dependency) : dependency.module;
  }

  /** What a module or a block of one asks for at once, in order. */
  requests(block) {
    const variables = this.isFifth ? [] : listOf(block.variables).map((each) => listOf(each.dependencies));
    return [].concat
      .apply([], variables)
      .concat(block.dependencies)
      .map((dependency) => ({ request: dependency.request, module: this.target(dependency) }))
      .filter((each) => each.module);
  }

  blocks(block) {
    return block.blocks.reduce((found, each) => found.concat([each], this.blocks(each)), []);
  }

  allRequests(module) {
    return this.blocks(module).reduce((found, each) => found.concat(this.requests(each)), this.requests(module));
  }

  /** The names that ProvidePlugin, or webpack itself, declared in the module. */
  provided(module) {
    const names = this.isFifth
      ? module.dependencies.filter((each) => each.type === 'provided').map((each) => each.identifier)
      : listOf(module.variables).map((each) => each.name);
    return names.map((name) => name.replace('__webpack_provided_', '').replace(/_dot_/g, '.'));
  }

  code(module) {
    return module._source ? String(module._source.source()) : '';
  }

  loaders(module) {
    return listOf(module.loaders).map((each) => nameOf(each.loader || each));
  }

  isEsModule(module) {
    const meta = module.buildMeta || module.meta || {};
    return meta.exportsType === 'namespace' || Boolean(meta.harmonyModule);
  }

  chunksOf(module) {
    if (this.isFifth) return this.compilation.chunkGraph.getModuleChunks(module);
    return Array.from(module._chunks || module.chunks || []);
  }

  chunksOfBlock(block) {
    const group = this.isFifth ? this.compilation.chunkGraph.getBlockChunkGroup(block) : block.chunkGroup;
    return group ? group.chunks : this.compilation.hooks ? [] : listOf(block.chunks);
  }

  /** The module's place among those that run before it ends. */
  order(module, chunk) {
    const group = chunk.groupsIterable && Array.from(chunk.groupsIterable)[0];
    const index = group && (group.getModulePostOrderIndex || group.getModuleIndex2);
    return (index ? index.call(group, module) : module.index2) || 0;
  }

  /** Each entry's name, first modules and chunks. */
  entries() {
    const compilation = this.compilation;
    if (this.isFifth) {
      return Array.from(compilation.entries).map((pair) => ({
        name: pair[0],
        modules: pair[1].dependencies.map((each) => this.target(each)).filter(Boolean),
        chunks: compilation.entrypoints.get(pair[0]).chunks,
      }));
    }
    const points = compilation.hooks ? compilation.entrypoints : new Map(pairsOf(compilation.entrypoints));
    return (compilation._preparedEntrypoints || compilation.preparedChunks)
      .filter((each) => each.module)
      .map((each) => {
        const own = compilation.hooks ? null : compilation.namedChunks[each.name];
        return {
          name: each.name,
          modules: each.module.resource ? [each.module] : this.requests(each.module).map((one) => one.module),
          chunks: points.has(each.name) ? points.get(each.name).chunks : unique(own.parents.concat(own)),
        };
      });
  }
}

module.exports = { Graph };
