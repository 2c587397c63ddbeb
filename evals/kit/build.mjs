// Builds each side into one script. Vue and Element are loaded as they were published.
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue2';
import { build, runnerImport } from 'vite';

const [folder, ...sides] = process.argv.slice(2);
const globals = { vue: 'Vue', 'vue-router': 'VueRouter', 'element-ui': 'ELEMENT' };

for (const side of sides) {
  const root = join(folder, side);
  const isVue = side === 'vue';
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: isVue ? [vue()] : [(await runnerImport(join(root, 'v2r/build/scopedStyles.ts'))).module.scopedStyles()],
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
