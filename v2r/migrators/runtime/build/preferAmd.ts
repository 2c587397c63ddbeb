import type { Rolldown } from 'vite';

const OWN_FACTORY =
  /(?<![\w$.])define\(\s*(?:['"][^'"]*['"]\s*,\s*)?(?:\[\s*\]\s*,\s*)?(?=function\s*\(\s*\))/;
const AS_COMMONJS = '((make) => (module.exports = make() ?? module.exports))(';

/** A library may offer AMD loaders one value and CommonJS another. Webpack got the first. */
export function preferAmd() {
  return {
    name: 'v2r:prefer-amd',
    transform: {
      filter: { id: /node_modules.*\.js$/, code: 'define.amd' },
      handler(code: string) {
        const mentions = code.match(/(?<![\w$.])define\s*(\(|=[^=])/g) ?? [];
        const isPlain = mentions.length === 1 && !/^(import|export)\b/m.test(code);
        if (!isPlain || !OWN_FACTORY.test(code) || !code.includes('module.exports')) return null;
        const loader = 'function define() {} define.amd = {};';
        return { code: loader + code.replace(OWN_FACTORY, AS_COMMONJS), map: null };
      },
    },
  } satisfies Rolldown.Plugin;
}
