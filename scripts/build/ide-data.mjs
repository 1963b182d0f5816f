// Types for React and Vue, and data for VS Code and JetBrains, all from the manifest.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateJsxTypes } from 'custom-element-jsx-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';
import { generateVuejsTypes } from 'custom-element-vuejs-integration';
import { tagsOf } from './manifest.mjs';

const outdir = 'dist/types';
const globalTypePath = '../lib/index.js';

/** The generators want the type of an event's detail, and would offer read-only properties as props. */
function forTemplates(manifest, spell) {
  const copy = structuredClone(manifest);
  for (const tag of tagsOf(copy)) {
    tag.members = tag.members.filter(({ readonly }) => !readonly);
    tag.events = tag.events.map((event) => ({
      ...event,
      name: spell(event.name),
      type: { text: `import('${globalTypePath}').PuzzleEvent<'${event.name}'>['detail']` },
    }));
  }
  return copy;
}

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (_, initial) => initial.toUpperCase());

function generate(manifest) {
  const options = { outdir, globalTypePath };
  mkdirSync(outdir, { recursive: true });
  generateJsxTypes(forTemplates(manifest, String), { ...options, fileName: 'jsx.d.ts' });
  generateVuejsTypes(forTemplates(manifest, pascalCase), { ...options, fileName: 'vue.d.ts' });
  copyFileSync('src/embed/types/react.d.ts', `${outdir}/react.d.ts`);
  // Importing the types also defines the tags, so that one import does for both.
  for (const name of ['react', 'vue']) writeFileSync(`${outdir}/${name}.js`, `import '${globalTypePath}';\n`);
  generateVsCodeCustomElementData(manifest, {
    ...options,
    htmlFileName: 'vscode.html-data.json',
    cssFileName: 'vscode.css-data.json',
  });
  generateJetBrainsWebTypes(manifest, { ...options, webTypesFileName: 'web-types.json', packageJson: false });
}

export function writeIdeData(manifest) {
  // The generators log even when told not to, which would spoil the output of `npm pack --json`.
  const { log } = console;
  console.log = () => {};
  try {
    generate(manifest);
  } finally {
    console.log = log;
  }
}
