import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import reactHooks from './v2r/migrators/runtime/build/hooksPlugin.mjs';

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
    files: ['**/*.{js,jsx,mjs}'],
    // Core ESLint does not count a JSX tag as a use of its component.
    rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^[A-Z_]' }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }] },
  },
);
