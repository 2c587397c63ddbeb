// @vitest-environment node
import { build } from 'vite';
import { expect, test } from 'vitest';
import { webpackHabits } from '@v2r/build';
import { appWith } from './apps.js';

const widget = (name) => ({
  [`node_modules/widgets/${name}.js`]: `import './${name}.css'; export default () => '${name}'`,
  [`node_modules/widgets/${name}.css`]: `.${name} { color: red }`,
});
const FILES = {
  'index.html': '<head></head><script type="module" src="/main.js"></script>',
  'main.js': "import './app.css'; import { title } from 'widgets'; import 'plain'; title(); import('./page.js')",
  'page.js': "import { list, table } from 'widgets'; console.log(list(), table())",
  'app.css': '.app { color: red }',
  'node_modules/widgets/package.json': '{"type": "module", "main": "index.js", "sideEffects": ["*.css"]}',
  'node_modules/widgets/index.js':
    "export * from './tables.js'; export * from './lists.js'; export { default as unused } from './unused.js'",
  'node_modules/widgets/tables.js': "import table from './table.js'; export { table }",
  'node_modules/widgets/lists.js':
    "import list from './list.js'; export const title = () => console.log(1); export { list }; export default { list }",
  ...widget('list'),
  ...widget('table'),
  ...widget('unused'),
  'node_modules/plain/package.json': '{"type": "module", "main": "index.js"}',
  'node_modules/plain/index.js': "export * from './part.js'",
  'node_modules/plain/part.js': "import './part.css'; export const part = 1",
  'node_modules/plain/part.css': '.part { color: red }',
};

test("a package's styles come before the app's if webpack loaded them with the first page", async () => {
  const root = appWith(FILES);
  const plugins = [webpackHabits({ packageStylesFirst: true })];
  const { output } = await build({ root, plugins, configFile: false, logLevel: 'error', build: { write: false } });
  const text = (name) => String(output.find((each) => each.fileName === name).source);
  const classesIn = (name) => text(name).match(/(?<=\.)[a-z]+(?=[,{])/g);
  const linked = text('index.html').match(/assets\/[^"]+\.css/g);
  const later = output.map((each) => each.fileName).filter((name) => name.endsWith('.css') && !linked.includes(name));
  expect(linked.map((name) => classesIn(name).sort())).toEqual([['list', 'part'], ['app']]);
  expect(later.map(classesIn)).toEqual([['table']]);
}, 60_000);
