// Bundles what tsc has written to dist/lib. QUICK=1 leaves out minifying, for development.
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { banner, privateLit, retryImports, seal } from './scripts/build/plugins.mjs';
import { tagModules } from './scripts/build/tags.mjs';

const { exports, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = [nodeResolve({ browser: true }), privateLit(), minifyTemplates()];

// A classic script is read in the encoding of the page, whatever that is, so it must be ASCII.
const minify = ({ classic }) =>
  !process.env.QUICK &&
  terser({
    ecma: 2022,
    compress: { passes: 2 },
    format: { comments: false, ascii_only: classic },
  });

const solvers = readdirSync('dist/lib', { recursive: true })
  .filter((path) => path.endsWith('.sealed.js'))
  .map((path) => ({
    input: `dist/lib/${path}`,
    output: { file: `dist/lib/${path}`, format: 'iife', name: 'sealed', strict: false },
    plugins: [nodeResolve(), commonjs(), seal()],
  }));

const script = (input, name, notice) => ({
  input: `dist/lib/embed/${input}.js`,
  output: { file: `dist/${name}.js`, format: 'iife', inlineDynamicImports: true },
  plugins: [...libraries, minify({ classic: true }), banner(`puzzle-elements ${version}, MIT${notice ?? ''}`)],
});

const compiled = (name) => resolve(`dist/lib/${name}.js`);
const SHELL = ['shell/puzzle-element', 'shell/stage/geometry', 'shell/ui/grid'].map(compiled);
let chunked;

/** Some modules, and all that they import. */
function withImports(ids, getModuleInfo) {
  const found = new Set(ids);
  for (const id of found) for (const imported of getModuleInfo(id).importedIds) found.add(imported);
  return found;
}

// What every puzzle uses goes in one chunk, which compresses better than several. What a diagram needs of that stands
// apart, so that a page of them fetches neither Lit nor Konva.
function manualChunks(id, { getModuleInfo }) {
  chunked ??= [SHELL, [compiled('cube/cube-diagram')]].map((roots) => withImports(roots, getModuleInfo));
  const [shell, diagram] = chunked;
  return shell.has(id) ? (diagram.has(id) ? 'base' : 'shell') : undefined;
}

export default [
  ...solvers,
  script(
    'everything',
    'puzzle-elements',
    '. Includes Lit (BSD-3-Clause), Konva (MIT), idb (ISC) and min2phase.js (MIT): see NOTICES.txt',
  ),
  script('loader', 'loader'),
  script('frame-page', 'embed'),
  script('wordpress/editor', 'lib/embed/wordpress/editor.bundle'),
  {
    input: tagModules(exports),
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', manualChunks },
    plugins: [...libraries, retryImports(), minify({ classic: false })],
  },
];
