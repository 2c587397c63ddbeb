import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { compileScript, compileStyle, compileTemplate, parse, rewriteDefault } from 'vue/compiler-sfc';
import { scopeCss } from './scopeCss.ts';

const STYLE = /^(.*\.vue)\.style(\d+)(\.module)?\.\w+$/;
/** A translated library's stylesheets are named alike, but are files with no `.vue` beside them. */
const isBlock = (id: string) => existsSync(STYLE.exec(id)![1]);

type CompilerOptions = Parameters<typeof compileTemplate>[0]['compilerOptions'];
type AssetAttributes = Record<string, string[]>;

/** Compiles the `.vue` files that run through the bridge, such as those of some libraries. */
export function vueFiles(compilerOptions: CompilerOptions = {}, assets: AssetAttributes = {}): Plugin[] {
  let root = '';
  const scopeOf = (file: string) =>
    createHash('sha256').update(posix.relative(root, file)).digest('hex').slice(0, 8);
  const styleOf = (id: string) => {
    const [, file, index] = STYLE.exec(id) ?? [];
    return { file, block: read(file).styles[Number(index)] };
  };
  return [
    {
      name: 'v2r:vue-files',
      enforce: 'pre',
      configResolved(config) {
        root = config.root;
      },
      resolveId: {
        filter: { id: STYLE },
        handler: (id) => (id.startsWith('.') ? null : [id, root + id].find(isBlock)),
      },
      load: {
        filter: { id: [STYLE, /\.vue(\?v=\w+)?$/] },
        async handler(id) {
          if (!STYLE.test(id)) {
            const file = id.split('?')[0];
            const code = compile(file, scopeOf(file), compilerOptions, assets);
            const { script, scriptSetup } = read(file);
            const isTyped = (scriptSetup ?? script)?.lang === 'ts';
            return isTyped ? (await transformWithOxc(code, `${file}.ts`)).code : code;
          }
          if (!isBlock(id)) return null;
          const { block } = styleOf(id);
          if (block.src) return `@import ${JSON.stringify(block.src)};`;
          return block.content.replace(/\/deep\/|>>>/g, '::v-deep ');
        },
      },
    },
    {
      name: 'v2r:vue-scoped-rules',
      transform: {
        filter: { id: STYLE },
        handler(css, id) {
          if (!isBlock(id)) return null;
          const { file, block } = styleOf(id);
          const scope = `data-v-${scopeOf(file)}`;
          // Turns each `v-bind()` into the variable that the script sets.
          const { code } = compileStyle({ source: css, filename: file, id: scope, scoped: false, isProd: true });
          return block.scoped ? scopeCss(code, scope) : code;
        },
      },
    },
  ];
}

function read(filename: string) {
  return parse({ source: readFileSync(filename, 'utf8'), filename, sourceMap: false });
}

function compile(filename: string, id: string, compilerOptions: CompilerOptions, assets: AssetAttributes): string {
  const descriptor = read(filename);
  const { template, styles } = descriptor;
  const hasCode = descriptor.scriptSetup || (descriptor.script && !descriptor.script.src);
  const script = hasCode ? compileScript(descriptor, { id, isProd: true }) : undefined;
  // `rewriteDefault` mistakes `extends` for the name of a class that has none.
  const content = script?.content.replace(/export default class(?=\s+extends)/, '$& __Class') ?? '';
  const lines = [
    descriptor.script?.src
      ? `import __component from ${JSON.stringify(descriptor.script.src)};`
      : rewriteDefault(content, '__component', ['typescript', 'decorators-legacy']),
    `const __options = typeof __component === 'function' ? __component.options : __component;`,
  ];
  if (template) {
    const isFunctional = 'functional' in template.attrs;
    const view = compileTemplate({
      source: template.content,
      filename,
      compilerOptions,
      isFunctional,
      preprocessLang: template.lang,
      bindings: script?.bindings,
      isProduction: true,
      transformAssetUrls: assets,
    });
    if (view.errors.length) throw new Error(`${filename}: ${view.errors.join('\n')}`);
    const members = `render, staticRenderFns, _compiled: true${isFunctional ? ', functional: true' : ''}`;
    const code = view.code.replace(/require\(("[^"]+"|'[^']+')\)/g, (_, specifier) => {
      const name = `__asset${lines.length}`;
      lines.push(`import ${name} from ${specifier};`);
      return name;
    });
    lines.push(`(() => {\n${code}\nObject.assign(__options, { ${members} });\n})();`);
  }
  if (styles.some((block) => block.scoped)) lines.push(`__options._scopeId = 'data-v-${id}';`);
  styles.forEach(({ lang = 'css', module }, index) => {
    const specifier = JSON.stringify(`${filename}.style${index}${module ? '.module' : ''}.${lang}`);
    if (!module) return lines.push(`import ${specifier};`);
    const member = `${JSON.stringify(module === true ? '$style' : module)}: () => __style${index}`;
    lines.push(`import __style${index} from ${specifier};`, `__options.computed = { ...__options.computed, ${member} };`);
  });
  return [...lines, 'export default __component;'].join('\n');
}
