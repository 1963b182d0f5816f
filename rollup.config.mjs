// Bundles what tsc has written to dist/lib. QUICK=1 leaves out minifying, for development.
import { readFileSync, readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify as terser } from 'terser';
import { listChunks, loaderData } from './scripts/build/loader-data.mjs';
import { onlineFile } from './scripts/build/online-file.mjs';
import { peastSafe } from './scripts/build/peast-safe.mjs';
import {
  banner,
  compiledSources,
  privateLit,
  retryImports,
  seal,
  withoutTemplateLiterals,
} from './scripts/build/plugins.mjs';
import { TAGS, modulePath } from './scripts/build/source.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = [compiledSources(), nodeResolve({ browser: true }), privateLit(), minifyTemplates()];

const minify = ({ classic }) => ({
  name: 'minify',
  // A classic script is read in the encoding of the page, whatever that is, so it must be ASCII.
  renderChunk: (chunk) =>
    process.env.QUICK
      ? null
      : terser(chunk, {
          ecma: 2020,
          module: !classic,
          format: { ascii_only: classic, comments: false },
          sourceMap: true,
        }),
});

const solvers = readdirSync('dist/lib', { recursive: true })
  .filter((path) => path.endsWith('.sealed.js'))
  .map((path) => ({
    input: `dist/lib/${path}`,
    output: { file: `dist/lib/${path}`, format: 'iife', name: 'sealed', strict: false },
    plugins: [nodeResolve(), commonjs(), seal()],
  }));

const script = (input, name, notice = '', plugins = []) => ({
  input: `dist/lib/embed/${input}.js`,
  output: {
    file: `dist/${name}.js`,
    format: 'iife',
    inlineDynamicImports: true,
    generatedCode: 'es2015',
    sourcemap: true,
  },
  plugins: [
    onlineFile(),
    ...plugins,
    ...libraries,
    withoutTemplateLiterals(),
    minify({ classic: true }),
    peastSafe(),
    banner(`puzzle-elements ${version}, MIT${notice}`),
  ],
});

const moduleOf = (tag) => `dist/lib/${modulePath(tag)}.js`;
const isFigure = (tag) => TAGS[tag].kind === 'figure';
const litTags = Object.keys(TAGS).filter((tag) => !isFigure(tag));

// One chunk for each feature, with all that it imports and no earlier one has. Otherwise each set of features that shares
// a few lines would get a chunk of its own.
const FEATURES = {
  shell:
    'shell/element/puzzle-element shell/pictures/picture-element shell/stage/changes shell/stage/geometry shell/ui/grid shell/ui/save-file core/attributes/lists',
  pictures: 'shell/pictures/attributes shell/pictures/pictures shell/pictures/pictures.styles',
  tiles:
    'core/attributes/position shell/text/describe-cell shell/stage/tile-text shell/stage/tile-marks shell/stage/tile-grid shell/stage/sprite',
  saves: 'shell/storage/database/index',
  screens: 'shell/screens/screens',
  solving: 'shell/solving/solving',
  ranking: 'shell/online/ranking',
};
const manualChunks = Object.fromEntries(
  Object.entries(FEATURES).map(([name, modules]) => [name, modules.split(' ').map((path) => `dist/lib/${path}.js`)]),
);

export default [
  ...solvers,
  script(
    'everything',
    'puzzle-elements',
    '. Includes Lit (BSD-3-Clause), Konva (MIT), idb (ISC), jsonc-parser (MIT) and min2phase.js (MIT): see NOTICES.txt',
  ),
  script(
    'online',
    'online',
    '. Includes Lit (BSD-3-Clause), socket.io (MIT), uqr (MIT) and idb (ISC): see NOTICES.txt',
  ),
  script('frame-page', 'embed'),
  script('wordpress/editor', 'lib/embed/wordpress/editor.bundle'),
  // The shared chunk holds Lit and Konva, which a figure does without.
  ...Object.keys(TAGS)
    .filter(isFigure)
    .map((tag) => ({
      input: moduleOf(tag),
      output: { file: `dist/${tag}.js`, sourcemap: true },
      plugins: [compiledSources(), minify({ classic: false })],
    })),
  {
    input: Object.fromEntries(litTags.map((tag) => [tag, moduleOf(tag)])),
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash:7].js', manualChunks, sourcemap: true },
    plugins: [...libraries, retryImports(), minify({ classic: false }), listChunks()],
  },
  script('loader', 'loader', '', [loaderData()]),
];
