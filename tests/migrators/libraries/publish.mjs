// Builds the test library as its authors would, into the `dist` folder of each package.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue2';
import { build } from 'vite';

const [installed] = process.argv.slice(2);
const root = join(import.meta.dirname, 'fixtures/shelf');
const into = (form, format, more) => ({
  format,
  dir: join(installed, `vue-shelf-${form}/dist`),
  entryFileNames: 'shelf.js',
  name: 'Shelf',
  exports: 'named',
  globals: { vue: 'Vue', fecha: 'fecha' },
  ...more,
});
const publish = (external, output, more) =>
  build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { lib: { entry: 'src/index.js', cssFileName: 'style' }, rolldownOptions: { external, output }, ...more },
  });

await publish(['vue', 'fecha'], [into('es', 'es'), into('commonjs', 'cjs'), into('umd', 'umd')]);
// With Vue joined to its own code, only the source map tells the two apart.
await publish(['fecha'], [into('maps', 'es', { sourcemap: true })], { sourcemap: true });

// Vite leaves components out of a map. Vue CLI, which most libraries were built with, lists them so.
const file = join(installed, 'vue-shelf-maps/dist/shelf.js.map');
const map = JSON.parse(readFileSync(file, 'utf8'));
map.sources = [...map.sources, '/src/Counter.vue?5f2a'].map((each) =>
  each.replace(/.*\/(?=(src|node_modules)\/)/, 'webpack://Shelf/./'),
);
map.sourcesContent.push(readFileSync(join(root, 'src/Counter.vue'), 'utf8'));
writeFileSync(file, JSON.stringify(map));
