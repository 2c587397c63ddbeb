// The layers of the runtime, from the bottom. A module may import from its own layer and from those before it.
const RUNTIME = '^v2r/migrators/runtime/';
const LAYERS = [
  'helpers/',
  'types.ts|names.ts|dom/|jsx/|root/plain.ts',
  'kit/|kits/',
  'reactivity/|errors.ts|scheduler.ts',
  'model/|component/',
  'builtins/',
  'install.ts',
  'index.ts|root/index.ts|composition/|router/|store/|i18n/',
  'options/',
  'bridge/|testing/',
];

const among = (layers) => `${RUNTIME}(${layers.join('|')})`;

export default {
  forbidden: [
    {
      name: 'no-cycle',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: 'no-import-from-above',
      severity: 'error',
      from: { path: among([layer]) },
      to: { path: among(LAYERS.slice(index + 1)) },
    })),
    {
      name: 'kits-are-plain',
      severity: 'error',
      from: { path: '^v2r/migrators/kits/' },
      to: { path: RUNTIME, pathNot: among(['helpers/', 'kit/']) },
    },
    {
      name: 'every-module-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: RUNTIME, pathNot: among([...LAYERS, 'build/']) },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
