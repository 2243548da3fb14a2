import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // These tests hold functions that run in the page.
  {
    files: ['tests/e2e/{page.test,element.test,element-host.test,three.test,pipelines}.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
