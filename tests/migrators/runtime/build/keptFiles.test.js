// @vitest-environment node
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { keptFiles, stylesheetOrder } from '@v2r/build';
import { appWith } from './apps.js';

test("kept files take their sources' places, in the original's order", async () => {
  const root = appWith({
    'index.html': '<head></head><script type="module" src="/main.js"></script>',
    'main.js': `import './new.css'; import './app.css'; import 'kit/dist/kit.scss';
      import icon from './icon.svg?built'; import address from './icon.svg'; console.log(icon, address)`,
    'new.css': '.new { top: 0 }',
    'app.css': '.app { top: 1px }',
    'icon.svg': '<svg/>',
    'node_modules/kit/dist/kit.scss': 'this does not build',
    'node_modules/kit/dist/kit.gif': 'GIF89a',
    'as-built/packages/kit+dist+kit.scss.css': '.kit { background: url(kit.gif) }',
    'as-built/icon.svg.built.js': "export default 'a component'",
    'order.json': JSON.stringify({ 'main.js': [['node_modules/kit/dist/kit.scss', 'deleted.css', 'app.css']] }),
  });
  const plugins = [keptFiles(), stylesheetOrder(`${root}/order.json`)];
  const { output } = await build({ root, plugins, configFile: false, logLevel: 'error', build: { write: false } });
  const css = String(output.find((each) => each.fileName.endsWith('.css')).source);
  expect(css.match(/\.[a-z]+(?={)/g)).toEqual(['.kit', '.app', '.new']);
  expect(css).toContain('base64,R0lGODlh');
  expect(output[0].code).toMatch(/a component.*data:image\/svg/s);
});

test('an edit to the source of a kept file stops the build until that file is deleted', async () => {
  const root = appWith({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': "import icon from './src/a.svg'; console.log(icon)",
    'src/a.svg': '<svg>é\r\n</svg>',
    'as-built/src/a.svg.js': "export default 'as it was'",
    'as-built/sources.json': JSON.stringify({ 'as-built/src/a.svg.js': { 'src/a.svg': 'f86062c47e17625c' } }),
  });
  const options = { root, configFile: false, logLevel: 'silent', build: { write: false } };
  const built = async () => (await build({ ...options, plugins: [keptFiles()] })).output[0].code;
  expect(await built()).toContain('as it was');
  writeFileSync(`${root}/src/a.svg`, '<svg>edited</svg>');
  await expect(built()).rejects.toThrow('src/a.svg was edited, but the app uses as-built/src/a.svg.js');
  rmSync(`${root}/as-built/src/a.svg.js`);
  expect(await built()).toContain('edited');
});
