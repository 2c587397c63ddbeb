// @vitest-environment node
import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { eagerRenderer } from '@v2r/build';

const FILES = {
  'index.html': '<script type="module" src="/main.js"></script>',
  'main.js': "import { createRoot } from 'react-dom/client';\nimport('./page.js');\nwindow.landmark = createRoot;",
  'page.js': "import './page.css'; console.log('page')",
  'page.css': 'p { color: red }',
};

test("the hint is the first line of the renderer's chunk alone, and source maps still fit", async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'v2r-eager-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(root, path), text);
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const plugins = [eagerRenderer()];
  const { output } = await build({ root, plugins, configFile: false, logLevel: 'error', build: { sourcemap: true } });
  const read = (name) => readFileSync(join(root, 'dist', name), 'utf8');
  const [entry, page] = ['index', 'page'].map((name) => output.find((each) => each.code && each.name === name));

  const lines = read(entry.fileName).split('\n');
  expect(lines[0]).toBe('//# allFunctionsCalledOnLoad');
  expect(read(page.fileName)).not.toContain('allFunctionsCalledOnLoad');
  const line = lines.findIndex((each) => each.includes('window.landmark'));
  const map = new SourceMap(JSON.parse(read(`${entry.fileName}.map`)));
  expect(map.findEntry(line, lines[line].indexOf('window.landmark'))).toMatchObject({
    originalSource: expect.stringMatching(/main\.js$/),
    originalLine: 2,
    generatedLine: line,
  });
}, 60_000);
