// Builds each side into one script. Vue and Element are loaded as they were published.
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue2';
import { build, runnerImport } from 'vite';
import { strictReact } from '../../tests/migrators/compiler/harness/builder/strictReact.mjs';

const [folder, ...sides] = process.argv.slice(2);
const BUILD = join(import.meta.dirname, '../../v2r/migrators/runtime/build');
const globals = { vue: 'Vue', 'vue-router': 'VueRouter', 'element-ui': 'ELEMENT' };

async function reactPlugins() {
  const load = async (name) => (await runnerImport(join(BUILD, `${name}.ts`))).module[name]();
  return [await load('scopedStyles'), await load('listContexts'), strictReact()];
}

process.env.NODE_ENV = 'production';
for (const side of sides) {
  const root = join(folder, side);
  const isVue = side === 'vue';
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: isVue ? [vue()] : await reactPlugins(),
    resolve: {
      alias: isVue
        ? []
        : [
            { find: '@v2r', replacement: join(root, 'v2r') },
            { find: /^vue$/, replacement: 'vue/dist/vue.runtime.esm.js' },
          ],
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic' } },
    build: {
      minify: false,
      lib: {
        entry: isVue ? 'src/main.js' : 'src/main.jsx',
        name: 'app',
        formats: ['iife'],
        fileName: 'app',
        cssFileName: 'app',
      },
      rolldownOptions: isVue ? { external: Object.keys(globals), output: { globals } } : {},
    },
  });
}
