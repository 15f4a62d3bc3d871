import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const CONCRETE_ENGINE = {
  regex: '/engines/(terraform|pulumi)/',
  message: 'Only src/engines may import a particular engine.',
};

/** Imports point one way: cli → run → engines, report → core. */
const mayNotImport = (folder, others, extra = []) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${others.join('|')})/`, message: `src/${folder} may not depend on this layer.` },
          ...(folder === 'engines' ? [] : [CONCRETE_ENGINE]),
          ...extra,
        ],
      },
    ],
  },
});

export default tseslint.config(
  { ignores: ['**/dist/', '**/node_modules/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/engines/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [CONCRETE_ENGINE] }],
      // The rule above does not see `import()`.
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.value=/engines.(terraform|pulumi)/]', message: CONCRETE_ENGINE.message },
      ],
    },
  },
  mayNotImport(
    'core',
    ['catalog', 'engines', 'report', 'run', 'fix', 'cli'],
    [{ regex: '^node:', message: 'The core does no I/O.' }],
  ),
  mayNotImport('catalog', ['engines', 'report', 'run', 'fix', 'cli']),
  mayNotImport('engines', ['report', 'run', 'fix', 'cli']),
  mayNotImport('report', ['engines', 'run', 'fix', 'cli']),
  mayNotImport('run', ['fix', 'cli']),
  mayNotImport('fix', ['cli']),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Literal[value=/terraform|tofu|pulumi/i], Identifier[name=/terraform|tofu|pulumi/i])',
          message: 'The core knows no engine by name.',
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
