// Reads the tags' JSDoc into a custom elements manifest, which feeds the docs, the builder and the editor data.
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { tagModules } from './tags.mjs';

const BASE_CLASSES = [
  'src/shell/attribute-element.ts',
  'src/shell/puzzle-element.ts',
  'src/shell/pictures/picture-element.ts',
];

/** The analyzer copies a type's name. Editors and the builder need its members. */
const SPELLED_OUT = {
  Difficulty: "'easy' | 'medium' | 'hard' | 'expert'",
  ThemeName: "'auto' | 'light' | 'dark' | 'zen' | 'aluminum'",
};

const isPublic = ({ name, privacy }) => name && !/^[#[]/.test(name) && (privacy ?? 'public') === 'public';

function tidy(declaration) {
  const members = (declaration.members ?? []).filter(isPublic);
  for (const entry of [
    members,
    ...['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].map((key) => declaration[key] ?? []),
  ].flat()) {
    if (entry.type) entry.type = { text: SPELLED_OUT[entry.type.text] ?? entry.type.text };
    // The base classes are not exported, so a tag's entry stands on its own.
    delete entry.inheritedFrom;
  }
  for (const { name, fieldName } of declaration.attributes)
    members.find((member) => member.name === fieldName).attribute = name;
  const plain = declaration.tagName === 'cube-diagram';
  const superclass = plain ? { name: 'HTMLElement', package: 'global:' } : { name: 'LitElement', package: 'lit' };
  return { ...declaration, members, superclass };
}

export function analyse() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const tags = Object.entries(tagModules(exports)).sort();
  const sourceOf = (compiled) => compiled.replace('dist/lib', 'src').replace(/js$/, 'ts');
  const files = [...BASE_CLASSES, ...tags.map(([, compiled]) => sourceOf(compiled))];
  const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ESNext, true);
  const { schemaVersion, modules } = create({ modules: files.map(parse) });
  return {
    schemaVersion,
    modules: tags.map(([tag, path]) => {
      const declaration = tidy(
        modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag),
      );
      const reference = { name: declaration.name, module: path };
      const entries = [
        { kind: 'js', name: declaration.name, declaration: reference },
        { kind: 'custom-element-definition', name: tag, declaration: reference },
      ];
      return { kind: 'javascript-module', path, declarations: [declaration], exports: entries };
    }),
  };
}

export const readManifest = () => JSON.parse(readFileSync('custom-elements.json', 'utf8'));
export const tagsOf = (manifest) => manifest.modules.flatMap(({ declarations }) => declarations);
