// A library's templates become render functions here, so that the app needs no template compiler.
import { compileScript, compileTemplate, parse as parseBlocks, rewriteDefault } from '@vue/compiler-sfc';
import { edited, parse, walk } from './syntax.mjs';

/** An expression for an object with `render` and `staticRenderFns`. */
function renderFunctions(options) {
  const { code, errors } = compileTemplate({ ...options, isProduction: true, prettify: false });
  if (errors.length) throw new Error(`A template does not compile: ${errors[0].msg ?? errors[0]}`);
  return `(() => {\n${code}\nreturn { render, staticRenderFns };\n})()`;
}

/** The module for a `.vue` file, and its stylesheets by the endings of their names. */
export function compileComponent(source, filename, compilerOptions) {
  const descriptor = parseBlocks({ source, filename, sourceMap: false });
  const { template, script, scriptSetup, styles } = descriptor;
  if (template?.src || styles.some((block) => block.module)) throw new Error('It has a block that v2r cannot read.');
  const compiled =
    scriptSetup || (script && !script.src) ? compileScript(descriptor, { id: filename, isProd: true }) : {};
  const isCommonJs = !scriptSetup && /\bmodule\.exports\s*=/.test(script?.content);
  const content = isCommonJs ? script.content.replace(/\bmodule\.exports\s*=/, 'export default') : compiled.content;
  const lines = [
    script?.src
      ? `import __component from ${JSON.stringify(script.src)};`
      : rewriteDefault(content ?? '', '__component', ['typescript', 'decorators-legacy']),
    `const __options = typeof __component === 'function' ? __component.options : __component;`,
  ];
  if (template) {
    const isFunctional = 'functional' in template.attrs;
    const { content: markup, lang: preprocessLang } = template;
    const view = { source: markup, filename, compilerOptions, isFunctional, preprocessLang, transformAssetUrls: true };
    const marks = JSON.stringify({ _compiled: true, functional: isFunctional || undefined });
    lines.push(`Object.assign(__options, ${renderFunctions({ ...view, bindings: compiled.bindings })}, ${marks});`);
  }
  // The app's build puts the value in, for a module that imports a scoped stylesheet.
  if (styles.some((block) => block.scoped)) lines.push('__options._scopeId = __SCOPE_ID__;');
  const stylesheets = styles.map(({ lang = 'css', scoped, src, content: css }, index) => [
    `.style${index}${scoped ? '.scoped' : ''}.${{ stylus: 'styl', postcss: 'css' }[lang] ?? lang}`,
    src ? `@import ${JSON.stringify(src)};\n` : css.replace(/\/deep\/|>>>/g, '::v-deep '),
  ]);
  const moduleType = (scriptSetup ?? script)?.lang === 'ts' ? 'ts' : 'js';
  return { code: [...lines, 'export default __component;'].join('\n'), moduleType, stylesheets };
}

function constantText(node) {
  if (node.type === 'TemplateLiteral') return node.expressions.length ? undefined : node.quasis[0].value.cooked;
  if (node.operator !== '+' || !node.left) return typeof node.value === 'string' ? node.value : undefined;
  const parts = [node.left, node.right].map(constantText);
  return parts.includes(undefined) ? undefined : parts.join('');
}

const OPTIONS = /^(name|props|data|computed|methods|watch|components|mixins|extends|inject|created|mounted)$/;
const keyOf = ({ key }) => key?.name ?? key?.value;

/** Other things have a `template` too, such as the settings of a tooltip. */
function areOptions({ properties }, parent) {
  const keys = properties.map(keyOf);
  const isRegistered = /^(component|extend)$/.test(parent.callee?.property?.name) || parent.type === 'NewExpression';
  return !keys.includes('render') && (isRegistered || keys.length === 1 || keys.some((key) => OPTIONS.test(key)));
}

/** Gives each component whose `template` is a constant text the render functions for it. */
export function compileInlineTemplates(code, filename) {
  if (!/\btemplate['"]?\s*:\s*['"`](\s|\\n)*</.test(code)) return code;
  const edits = [];
  walk(parse(code).program, (node, around) => {
    const template = node.type === 'ObjectExpression' && node.properties.find((each) => keyOf(each) === 'template');
    const source = template && areOptions(node, around.at(-1)) && constantText(template.value)?.trim();
    if (source && source.startsWith('<'))
      edits.push([template.start, template.end, `...${renderFunctions({ source, filename })}`]);
  });
  return edited(code, edits);
}
