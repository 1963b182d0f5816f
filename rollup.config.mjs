// Bundles what tsc has written to dist/lib. QUICK=1 leaves out minifying, for development.
import { readFileSync, readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { onlineFile, onlineLibrary } from './scripts/build/online-file.mjs';
import { packTranslations } from './scripts/build/pack-translations.mjs';
import { peastSafe } from './scripts/build/peast-safe.mjs';
import { banner, fewerDeclarations, privateLit, retryImports, seal, shorten } from './scripts/build/plugins.mjs';
import { tagModules } from './scripts/build/tags.mjs';

const { exports, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = [nodeResolve({ browser: true }), privateLit(), minifyTemplates()];

// A classic script is read in the encoding of the page, whatever that is, so it must be ASCII.
const minify = ({ classic, shared }) =>
  !process.env.QUICK && [
    fewerDeclarations(),
    terser({
      ecma: 2022,
      compress: { passes: 3, inline: 1, comparisons: false, lhs_constants: false, keep_fargs: false },
      format: { comments: false, wrap_func_args: false },
    }),
    shorten({ classic, shared }),
    classic && peastSafe(),
  ];

const solvers = readdirSync('dist/lib', { recursive: true })
  .filter((path) => path.endsWith('.sealed.js'))
  .map((path) => ({
    input: `dist/lib/${path}`,
    output: { file: `dist/lib/${path}`, format: 'iife', name: 'sealed', strict: false },
    plugins: [nodeResolve(), commonjs(), seal()],
  }));

const script = (input, name, notice, shared) => ({
  input: `dist/lib/embed/${input}.js`,
  output: {
    file: `dist/${name}.js`,
    format: 'iife',
    inlineDynamicImports: true,
    generatedCode: { arrowFunctions: true, objectShorthand: true },
    freeze: false,
  },
  plugins: [
    onlineFile(),
    packTranslations(),
    ...libraries,
    minify({ classic: true, shared }),
    banner(`puzzle-elements ${version}, MIT${notice ?? ''}`),
  ],
});

// What every puzzle uses goes in one chunk, which compresses better than several.
const manualChunks = {
  shell: ['puzzle-element', 'pictures/picture-element', 'on-demand', 'stage/changes', 'stage/geometry', 'ui/grid'].map(
    (name) => `dist/lib/shell/${name}.js`,
  ),
  pictures: ['attributes', 'decode', 'pictures'].map((name) => `dist/lib/shell/pictures/${name}.js`),
  tiles: [
    'core/position',
    'core/labels',
    'shell/text/tell-place',
    'shell/stage/tile-text',
    'shell/stage/tile-marks',
    'shell/stage/tile-grid',
    'shell/text/tile-english',
  ].map((name) => `dist/lib/${name}.js`),
  // A returning player needs these together.
  store: ['shell/storage/store/store', 'core/replay', 'core/statistics', 'core/game-finder', 'core/remembered'].map(
    (name) => `dist/lib/${name}.js`,
  ),
};

// That chunk holds Lit and Konva, so the diagram is bundled by itself.
const { 'cube-diagram': diagram, ...tags } = tagModules(exports);

const withOnline = { otherCode: onlineLibrary() };

export default [
  ...solvers,
  script(
    'everything',
    'puzzle-elements',
    '. Includes Lit (BSD-3-Clause), Konva (MIT), idb (ISC) and min2phase.js (MIT): see NOTICES.txt',
    withOnline,
  ),
  script(
    'online',
    'online',
    '. Includes Lit (BSD-3-Clause), socket.io (MIT) and idb (ISC): see NOTICES.txt',
    withOnline,
  ),
  script('loader', 'loader'),
  script('frame-page', 'embed'),
  script('wordpress/editor', 'lib/embed/wordpress/editor.bundle'),
  { input: diagram, output: { file: 'dist/cube-diagram.js' }, plugins: [minify({ classic: false })] },
  {
    input: tags,
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash:7].js', manualChunks },
    plugins: [...libraries, retryImports(), minify({ classic: false })],
  },
];
