// Bundles what tsc has written to dist/lib. QUICK=1 leaves out minifying, for development.
import { readFileSync, readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { seal } from './scripts/build/seal.mjs';
import { tagModules } from './scripts/build/tags.mjs';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const minify = process.env.QUICK
  ? []
  : [terser({ ecma: 2022, compress: { passes: 2 }, format: { comments: /^!/, ascii_only: false } })];
const plugins = [nodeResolve({ browser: true }), minifyTemplates(), ...minify];

const solvers = readdirSync('dist/lib', { recursive: true })
  .filter((path) => path.endsWith('.sealed.js'))
  .map((path) => ({
    input: `dist/lib/${path}`,
    output: { file: `dist/lib/${path}`, format: 'iife', name: 'sealed', strict: false },
    plugins: [nodeResolve(), commonjs(), seal()],
  }));

export default [
  ...solvers,
  {
    input: 'dist/lib/index.js',
    output: { file: 'dist/puzzle-elements.js', format: 'iife', name: 'PuzzleElements', inlineDynamicImports: true },
    plugins,
  },
  { input: tagModules(exports), output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js' }, plugins },
];
