// Vue's own parser splits files and builds the tree, so tags, entities and white space are as in Vue.
import { createRequire } from 'node:module';
import compiler from '@vue/compiler-sfc';
import { check } from 'prettier';

const require = createRequire(import.meta.url);

function lineFinder(source) {
  const breaks = [...source.matchAll(/\n/g)].map((found) => found.index);
  return (offset = 0) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (breaks[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Vue's parser gives no end to `<style src="…" />` either. */
const isClosed = ({ start, end }, source) => end >= start || source.endsWith('/>', start);

export function readBlocks({ source }) {
  const parsed = compiler.parseComponent(source, { deindent: false, outputSourceRange: true });
  const lineAt = lineFinder(source);
  const blocks = [parsed.template, parsed.script, parsed.scriptSetup, ...parsed.styles, ...parsed.customBlocks];
  return blocks.filter(Boolean).map(({ type, attrs, start, end }) => ({
    type,
    attrs,
    content: end >= start ? source.slice(start, end) : '',
    line: lineAt(start),
    isClosed: isClosed({ start, end }, source),
  }));
}

/** Whether a production build would accept the file. It reports nothing but code that is not JavaScript. */
export async function builds({ source }) {
  const { template, script, scriptSetup } = compiler.parseComponent(source);
  const blocks = [template, script, scriptSetup].filter(Boolean);
  if (!blocks.length || blocks.some((each) => !isClosed(each, source))) return false;
  process.env.NODE_ENV = 'production';
  try {
    const scripts = [script, scriptSetup].filter(Boolean);
    const isTyped = scripts.some(({ lang }) => /^ts/.test(lang));
    const markup = /pug|jade/.test(template?.lang) ? renderPug(template.content) : template?.content;
    const view = compiler.compileTemplate({ source: markup || '<p />', filename: 'template', prettify: false, isTS: isTyped });
    for (const { content } of scripts) await check(content, { parser: isTyped ? 'babel-ts' : 'babel' });
    return !view.errors.length;
  } catch {
    return false;
  } finally {
    process.env.NODE_ENV = 'development';
  }
}

// Pug can run code and read files while it renders, so only its markup is accepted.
function renderPug(source) {
  const indent = Math.min(...(source.match(/^[ \t]*(?=\S)/gm) ?? ['']).map((each) => each.length));
  const refuse = (token) => {
    throw Object.assign(new Error(`Pug's ${token.type} runs while the app is built`), { line: token.loc.start.line, runsCode: true });
  };
  const isLiteral = (value) => typeof value === 'boolean' || /^(-?[\d.]+|true|false|"(\\[^]|[^"\\])*"|'(\\[^]|[^'\\])*'|`(\\[^]|\$(?!\{)|[^`\\$])*`)$/.test(value);
  const markup = /^(tag|id|class|text|text-html|dot|:|slash|comment|doctype|newline|indent|outdent|eos|(start|end)-.*)$/;
  const postLex = (tokens) => tokens.map((token) => (markup.test(token.type) || (token.type === 'attribute' && isLiteral(token.val)) ? token : refuse(token)));
  const flush = source.replace(new RegExp(`^[ \\t]{0,${indent}}`, 'gm'), '');
  return require('pug').render(flush, { doctype: 'html', plugins: [{ postLex }] });
}

// Under another name, because Vue turns one `v-model` with a bound `type` into three elements.
const [MODEL, HIDDEN_MODEL] = ['v-model', 'v-mod\uE000l'];
const OPENING = '<v2r-root>';

/** Takes the attributes away before Vue acts on them: the tree comes back as it was written. */
const keepAttributes = {
  preTransformNode(element) {
    element.written = element.attrsList;
    element.attrsList = [];
    element.attrsMap = {};
  },
};

export function readTemplate({ source, lang, options, maxDepth }) {
  try {
    if (lang === 'pug' || lang === 'jade') source = renderPug(source);
  } catch (error) {
    return { fault: { line: error.line ?? 1, message: error.msg ?? error.message, runsCode: error.runsCode } };
  }
  const wrapped = `${OPENING}${source.replaceAll(MODEL, HIDDEN_MODEL)}</v2r-root>`;
  const lineAt = lineFinder(wrapped);
  let tooDeep;
  const limitDepth = {
    preTransformNode(element) {
      element.depth = (element.parent?.depth ?? -1) + 1;
      if (element.depth > maxDepth) throw (tooDeep = { line: lineAt(element.start), tooDeep: true });
    },
  };
  const modules = [keepAttributes, limitDepth];
  const compilerOptions = { ...options, modules, outputSourceRange: true, optimize: false, delimiters: ['\uE001', '\uE002'] };
  let compiled;
  try {
    compiled = compiler.compileTemplate({ source: wrapped, filename: 'template', prettify: false, compilerOptions });
  } catch (error) {
    if (!tooDeep) throw error;
  }
  if (tooDeep) return { fault: tooDeep };
  const fault = compiled.errors.find(({ msg }) => /no matching end tag|Mal-formatted|Invalid dynamic argument/.test(msg));
  if (fault) return { fault: { line: lineAt(fault.start), message: fault.msg } };

  const restore = (text) => text.replaceAll(HIDDEN_MODEL, MODEL);
  const comments = [...wrapped.matchAll(/<!--([^]*?)-->/g)];
  function commentsBefore(offset) {
    const found = [];
    while (comments[0]?.index < offset) found.push({ comment: restore(comments.shift()[1]) });
    return found;
  }
  function convert(node, inPre) {
    const line = lineAt(node.start);
    // Older releases also condensed no-break and ideographic spaces.
    const condenses = options.condensesAllSpaces && !inPre;
    if (node.type !== 1) {
      const text = restore(condenses ? node.text.replace(/\s+/g, ' ') : node.text);
      return { text, line, written: wrapped.slice(node.start, node.end) };
    }
    const attributes = node.written.map(({ name, value, start, end }) => ({ name: restore(name), value: restore(value), isBare: !wrapped.slice(start, end).includes('='), line: lineAt(start + 1) }));
    const children = node.children.flatMap((child) => [...(child.type === 1 ? commentsBefore(child.start) : []), convert(child, inPre || node.tag === 'pre')]);
    return { tag: node.tag, line, attributes, children: [...children, ...commentsBefore(node.end)] };
  }
  return { nodes: convert(compiled.ast).children };
}
