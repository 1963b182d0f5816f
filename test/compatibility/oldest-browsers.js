// Holds the scripts and the styles to the oldest browsers that the README names. Run by `npm run test:browsers`.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { parse, walk } from 'css-tree';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { COMPAT, OLDEST, isLacking } from '../support/compat-data.js';

/** Newer features that are used all the same, by the files that do without them where they are missing. */
const GUARDED = {
  'adopt-styles.ts': 'adoptedStyleSheets replaceSync',
  'embed/preload.ts': 'adoptedStyleSheets replaceSync',
  'transfer/dialog.ts': 'canShare share',
  // Only a touch screen sends the events that have these.
  'stage/pointer.ts': 'touches length',
  'controllers/form.ts': 'attachInternals setFormValue setValidity',
  'puzzle-element.ts': 'form validity validationMessage checkValidity reportValidity',
  'controllers/fullscreen.ts':
    'fullscreenEnabled fullscreenElement requestFullscreen exitFullscreen popover showPopover',
  'pictures/attributes.ts': 'OffscreenCanvas',
  'pictures/decode.ts': 'canParse',
  'ui/sharing.ts': 'share',
  'migration/older-databases.ts': 'databases',
  'storage-queue.ts': 'databases',
  'database/connection.ts': 'databases',
  'frame.styles.ts': ':fullscreen container-type',
  'theme.styles.ts': 'color-mix() light-dark() :dir print-color-adjust',
  'archive.styles.ts': ':dir',
  'start.styles.ts': 'cqmin',
  'ending.styles.ts': 'cqmin cqw cqh',
  'playback-bar.styles.ts': 'cqh',
};
/** Refinements, whose absence breaks nothing. */
const HARMLESS =
  /^(imageSmoothingQuality|@container|-webkit-.*|cursor: .*|user-select|forced-color-adjust|hyphens|text-wrap|contain-intrinsic-height|transition-behavior|align-content: (start|end)|scrollbar-width|justify-content: safe)$/;

const isGuarded = (name, path) =>
  Object.entries(GUARDED).some(([file, names]) => path.endsWith(`/${file}`) && names.split(' ').includes(name));

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const SAMPLE = 'test/fixtures/too-new.ts';
const program = ts.createProgram([...fileNames, SAMPLE], options);
const checker = program.getTypeChecker();

function* nodesOf(node) {
  yield node;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* nodesOf(child);
}

const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));

/** The names of a type and of all that it extends, as the data knows them. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const apparent = checker.getApparentType(type);
  const name = apparent.symbol?.name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^(Ui|I)nt\d+Array$|^Float\d+Array$/, 'TypedArray');
  return [name, ...((apparent.target ?? apparent).getBaseTypes?.() ?? []).flatMap(namesOf)];
}

const globalFeature = (name) => COMPAT.javascript.builtins[name] ?? COMPAT.api[name] ?? COMPAT.api.Window[name];

/** Each built-in that a file's code uses, as its name and its entry in the data. */
function* builtInsOf(file) {
  for (const node of nodesOf(file)) {
    if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) continue;
    const { parent, text } = node;
    const taken =
      ts.isBindingElement(parent) &&
      ts.isObjectBindingPattern(parent.parent) &&
      (parent.propertyName ?? parent.name) === node;
    const owner = taken
      ? parent.parent
      : ts.isPropertyAccessExpression(parent) && parent.name === node && parent.expression;
    if (!owner) {
      if (isBuiltIn(checker.getSymbolAtLocation(node))) yield [text, globalFeature(text)];
      continue;
    }
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    if (!isBuiltIn(checker.getApparentType(type).getProperty(text))) continue;
    const owners = [owner.getText(), ...namesOf(type)].map(
      (name) => globalFeature(name) ?? COMPAT.javascript.builtins.Intl[name],
    );
    const feature = owners
      .map((one) => (owner.getText() in COMPAT.api && one?.[`${text}_static`]) || one?.[text])
      .find((one) => one?.__compat);
    yield [text, feature ?? (owner.getText() === 'globalThis' ? globalFeature(text) : undefined)];
  }
}

const CONTAINER_UNITS = /^cq([whib]|min|max)$/;

/** The same for the styles in a file's `css` templates. */
function* stylesOf(file) {
  const { properties, selectors, types, 'at-rules': atRules } = COMPAT.css;
  for (const { tag, template } of nodesOf(file)) {
    if (tag?.getText() !== 'css') continue;
    const parts = template.head ? [template.head, ...template.templateSpans.map(({ literal }) => literal)] : [template];
    const found = [];
    walk(
      parse(parts.map(({ text }) => text).join(''), { parseCustomProperty: true }),
      function ({ type, name, property, unit }) {
        if (type === 'Declaration') found.push([property, properties[property]]);
        if (type === 'Identifier' && this.declaration) {
          const feature = properties[this.declaration.property];
          if (!isLacking(feature)) found.push([`${this.declaration.property}: ${name}`, feature?.[name]]);
        }
        if (type === 'Function') found.push([`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]]);
        if (type === 'Atrule') found.push([`@${name}`, atRules[name]]);
        if (type === 'Rule' && this.rule) found.push(['nesting', selectors.nesting]);
        if (type.startsWith('Pseudo') && !name.startsWith('-')) found.push([`:${name}`, selectors[name]]);
        if (unit) found.push([unit, types.length[CONTAINER_UNITS.test(unit) ? 'container_query_length_units' : unit]]);
      },
    );
    yield* found;
  }
}

function tooNewIn(path) {
  const file = program.getSourceFile(path);
  const lacking = [...builtInsOf(file), ...stylesOf(file)].filter(([, feature]) => isLacking(feature));
  return [...new Set(lacking.map(([name]) => name))];
}

test('the check finds what is too new, and nothing else', () => {
  assert.deepEqual(tooNewIn(SAMPLE), [
    ...['roundRect', 'timeout', 'toSorted', 'OffscreenCanvas', 'popover'],
    ...[':dir', 'color-mix()', 'cqh', 'overflow: clip', '@container'],
  ]);
});

test('whatever the oldest browsers lack is used only where it is guarded', () => {
  const unguarded = fileNames.flatMap((path) =>
    tooNewIn(path).flatMap((name) => (HARMLESS.test(name) || isGuarded(name, path) ? [] : `${name} in ${path}`)),
  );
  assert.deepEqual(unguarded, []);
});

test('the built scripts, with their libraries, have no syntax that is too new', () => {
  const scripts = ['dist', 'dist/chunks'].flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  for (const path of scripts.filter((one) => one.endsWith('.js'))) {
    const code = readFileSync(path, 'utf8');
    const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
    for (const node of nodesOf(file)) {
      assert.ok(!ts.isClassStaticBlockDeclaration(node), `${path} has a static block`);
      if (ts.isRegularExpressionLiteral(node)) assert.doesNotMatch(node.text, /\(\?(<[=!]|[ims-]+:)|\/\w*v\w*$/, path);
      else if (ts.isStringLiteralLike(node)) assert.doesNotMatch(node.text, /\(\?<[=!]/, path);
    }
    assert.equal(transformSync(code, { target: 'es2022' }).code, transformSync(code).code, `${path} is not ES2022`);
  }
});

test('the README names those browsers', () => {
  const readme = readFileSync('README.md', 'utf8').replace(/\s+/g, ' ');
  for (const name of [`iOS ${OLDEST.safari_ios}`, `Chrome ${OLDEST.chrome}`, `Firefox ${OLDEST.firefox}`])
    assert.ok(readme.includes(name), name);
});
