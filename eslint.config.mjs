import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['.cache', 'build', 'dist'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
  },
  // Browser tests hold code for both sides.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
