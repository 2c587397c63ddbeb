// Runs React Compiler over the files that it is given, in place, as a team's build would.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(`${process.cwd()}/`);
const [babel, compiler] = ['@babel/core', 'babel-plugin-react-compiler'].map((name) => require(name));

for (const filename of process.argv.slice(2)) {
  const parserOpts = { plugins: filename.endsWith('.ts') ? ['typescript'] : ['jsx', 'typescript'] };
  const settings = { filename, parserOpts, plugins: [compiler], babelrc: false, configFile: false };
  writeFileSync(filename, babel.transformSync(readFileSync(filename, 'utf8'), settings).code);
}
