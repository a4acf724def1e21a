// Run from the project's root, so that the example page is covered too.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['**/dist/', '**/generated/', 'examples/web/libmarbles/'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'max-len': ['error', 100] } },
  { files: ['bindings/js/**/*.js', '**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['examples/web/*.js'], languageOptions: { globals: globals.browser } },
];
