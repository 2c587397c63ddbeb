// @vitest-environment node
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { packageWays } from '@v2r/build';
import { appWith } from './apps.js';

const FILES = {
  'node_modules/base/index.js': "'use strict'; module.exports = { name: 'base' }",
  'node_modules/lenient/index.js': `var frozen = Object.freeze({ n: 010 });
    frozen.n = 1;
    with (frozen) leaked = n;
    exports.facts = [leaked, require('base').name, Base.name, window.Base.name, process.env.NODE_ENV, RELEASE];
    try { require('absent') } catch (error) { exports.facts.push(error.code) }`,
  'node_modules/amd/index.js': "define(['base'], function (base) { return function () { return base.name } })",
  'node_modules/modern/index.js': 'export default Base.name',
  'node_modules/choosy/package.json': '{"exports": {".": "./new.js"}}',
  'node_modules/choosy/new.js': "export default 'new'",
  'node_modules/choosy/old.js': "export default 'old'",
  'node_modules/broken/index.js': 'this is no script',
  'main.js': `import { facts } from 'lenient'; import amd from 'amd'; import modern from 'modern';
    import choosy from 'choosy'; import broken, { part } from 'broken';
    broken.install();
    let failure; try { part() } catch (error) { failure = error.message }
    report([...facts, amd(), modern, choosy, failure]);`,
  'ways.json': JSON.stringify({
    files: { choosy: 'choosy/old.js' },
    scripts: {
      'lenient/index.js': { classic: true, provided: { Base: ['base'], 'window.Base': ['base'] } },
      'amd/index.js': { classic: true },
      'modern/index.js': { provided: { Base: ['base'] } },
    },
    stubs: ['broken'],
  }),
};

test('packages run as they did under webpack, and a stub fails only when it is used', async () => {
  const root = appWith(FILES);
  const { output } = await build({
    root,
    plugins: [packageWays(join(root, 'ways.json'))],
    define: { RELEASE: '"1.2"' },
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: join(root, 'main.js') } },
  });
  let reported;
  runInNewContext(`'use strict';${output[0].code}`, { report: (facts) => (reported = [...facts]) });
  expect(reported).toEqual([
    ...[8, 'base', 'base', 'base', process.env.NODE_ENV, '1.2', 'MODULE_NOT_FOUND'],
    ...['base', 'base', 'old', 'The package broken does not build, and this is its stub.'],
  ]);
});
