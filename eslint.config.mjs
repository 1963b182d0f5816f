import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const PUZZLES = readdirSync('src', { withFileTypes: true })
  .filter(
    (entry) => entry.isDirectory() && !['core', 'shell', 'locales', 'scores', 'embed', 'react'].includes(entry.name),
  )
  .map(({ name }) => name);

const folders = (names, message) => ({ regex: `(^|/)(${names.join('|')})/`, message });
const NO_LIBRARIES = { regex: '^(lit|konva|idb)(/|$)', message: 'Core and engines run without a DOM.' };
const NO_KONVA = {
  regex: '^konva(/|$)',
  message: 'Import it from shell/stage/konva.ts, which keeps it from setting window.Konva.',
};
const NO_TAGS = {
  regex: '^\\.\\./[^/]+-[^/]+\\.js$',
  message: 'The tag imports the view and the engine, never the reverse.',
};
const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const othersThan = (puzzle) =>
  folders(
    [...PUZZLES.filter((one) => one !== puzzle), 'scores', 'embed', 'react'],
    'Imports run one way, and no puzzle imports another.',
  );

const EVERYWHERE = [
  'setTimeout',
  'clearTimeout',
  'performance',
  'crypto',
  'URL',
  'AbortController',
  'AbortSignal',
  'MessageChannel',
  'structuredClone',
];
const INEXACT = ['random', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2'];

export default ts.config(
  { ignores: ['dist', 'server/dist', 'site', 'test/fixtures', '**/node_modules'] },
  js.configs.recommended,
  {
    files: ['{src,demo,server}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // A tag's interface adds the properties that `defineProperties` gives its class.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  {
    files: ['{src,demo,server}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
    },
  },
  {
    // These refer to files that the build generates, so a test checks them as they are shipped.
    files: ['src/embed/types/*'],
    extends: [ts.configs.disableTypeChecked],
  },
  forbid(['src/core/**'], NO_LIBRARIES, othersThan(), folders(['shell'], 'Core knows nothing of the shell.')),
  forbid(['src/shell/**'], othersThan(), NO_KONVA),
  forbid(['src/shell/stage/{konva,sprite}.ts'], othersThan()),
  forbid(['src/scores/**'], folders(PUZZLES, 'The score table knows no puzzle by name.'), NO_KONVA),
  PUZZLES.flatMap((puzzle) => [
    forbid([`src/${puzzle}/**`], othersThan(puzzle), NO_KONVA),
    forbid([`src/${puzzle}/view/*.ts`], othersThan(puzzle), NO_KONVA, NO_TAGS),
    forbid(
      [`src/${puzzle}/engine/**`],
      othersThan(puzzle),
      NO_LIBRARIES,
      folders(['shell', 'view'], 'An engine imports only core.'),
    ),
    forbid(
      [`src/${puzzle}/engine/*.ts`],
      othersThan(puzzle),
      NO_LIBRARIES,
      NO_TAGS,
      folders(['shell', 'view'], 'An engine imports only core.'),
    ),
  ]),
  {
    files: ['src/core/**', 'src/*/engine/**', 'src/engines.ts', 'src/games.ts'],
    rules: {
      'no-restricted-globals': ['error', ...Object.keys(globals.browser).filter((name) => !EVERYWHERE.includes(name))],
      'no-restricted-properties': [
        'error',
        ...INEXACT.map((property) => ({ object: 'Math', property, message: 'A replay must be exact everywhere.' })),
      ],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/**/*.browser.js', 'test/support/*.js'], languageOptions: { globals: globals.mocha } },
);
