// Builds one Vite app per request, so that Node and Vite start once for all samples.
import { readFileSync, realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { lazyRenderer, strictReact } from './strictReact.mjs';

const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const cleanEnvironment = { ...process.env };

/** Returns the names of the packages in the bundle. */
async function build({ root, outDir, mode, nodeEnv }) {
  process.chdir(root);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, cleanEnvironment, { NODE_ENV: nodeEnv });
  const vite = await import(pathToFileURL(realpathSync(`${root}/node_modules/vite/dist/node/index.js`)));
  const { output } = await vite.build({
    mode,
    logLevel: 'error',
    plugins: nodeEnv === 'production' ? [strictReact(), lazyRenderer()] : [],
    // Each package is linked from an install of its own, where its peers are missing.
    resolve: { dedupe: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies) },
    build: { outDir, emptyOutDir: true, minify: false, reportCompressedSize: false },
  });
  const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
  const packages = modules.map((id) => id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]);
  return [...new Set(packages.filter(Boolean))];
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await build(JSON.parse(line)).then(
    (result) => ({ result }),
    (error) => ({ error: stripVTControlCharacters(String(error.message)).replace(/\n +at .*/g, '') }),
  );
  answer(`${JSON.stringify(reply)}\n`);
}
