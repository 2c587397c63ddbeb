import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import reactHooks from './v2r/migrators/runtime/build/hooksPlugin.mjs';

const PRIVATE = '/^(UNSAFE_|unstable_|__react|_reactInternal|_reactRoot|_owner$|_store$|_currentValue)|DO_NOT_USE/';

export default typescript.config(
  {
    // Vue apps and the expected output of samples are input data, not our code.
    ignores: [
      '**/node_modules/',
      '**/dist/',
      '.venv/',
      '.tools/',
      '**/fixtures/',
      '**/samples/',
      '**/example/',
      'tests/apps/',
      'evals/**/apps/',
      'evals/kit/cases/',
      'evals/speed/admin/',
    ],
  },
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.{js,jsx,mjs,ts,tsx}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error' },
  },
  { files: ['v2r/environments/recorder/*.cjs'], languageOptions: { globals: globals.node } },
  {
    // What is copied into an app must survive an upgrade of React and its router.
    files: ['v2r/migrators/{runtime,kits}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Identifier[name=${PRIVATE}], Literal[value=${PRIVATE}], TemplateElement[value.raw=${PRIVATE}]`,
          message: 'This is a private or unstable part of React or React Router.',
        },
      ],
    },
  },
  {
    files: ['**/*.{js,jsx,mjs}'],
    // Core ESLint does not count a JSX tag as a use of its component.
    rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^[A-Z_]' }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }] },
  },
);
