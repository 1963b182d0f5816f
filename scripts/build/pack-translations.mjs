// The single script is ASCII, where a Chinese or Arabic letter takes six bytes, and it has each key in five languages.
// Packed, it has each key once, and each language in one piece with an alphabet of its own.
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DIGITS, FENCE, LEADS } from './unpack-translations.mjs';

const PACK = '\0translations';
const UNPACKER = fileURLToPath(new URL('unpack-translations.mjs', import.meta.url));
const CODES = ['', ...LEADS].flatMap((lead) => [...DIGITS].map((digit) => lead + digit));
/** Words in a script other than Latin, with the spaces between them. */
const RUN = /[\u0370-\u1fff\u3000-\uffff]+(?: [\u0370-\u1fff\u3000-\uffff]+)*/g;

function packLanguage(tables) {
  const text = JSON.stringify(tables).replaceAll(FENCE, '\\u007e');
  const counts = new Map();
  for (const letter of (text.match(RUN) ?? []).join('').split('')) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const commonestFirst = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  if (commonestFirst.length > CODES.length) throw new Error(`A language has more than ${CODES.length} letters.`);
  // In order, the rarer letters compress better.
  const alphabet = [...commonestFirst.slice(0, DIGITS.length), ...commonestFirst.slice(DIGITS.length).sort()].join('');
  const encode = (run) => run.replace(/./g, (letter) => CODES[alphabet.indexOf(letter)]);
  return [alphabet, text.replace(RUN, (run) => FENCE + encode(run) + FENCE)];
}

/** `tables` are default exports of translations.js files, in which every language has the same keys. */
export function pack(tables) {
  const keys = tables.map((table) => Object.keys(Object.values(table)[0]));
  const phrasesIn = (language) => tables.map((table, index) => keys[index].map((key) => table[language][key]));
  const languages = Object.keys(tables[0]).map((language) => [language, packLanguage(phrasesIn(language))]);
  return { keys, languages: Object.fromEntries(languages) };
}

export const translationFiles = () =>
  readdirSync('dist/lib', { recursive: true })
    .filter((path) => basename(path) === 'translations.js')
    .map((path) => resolve('dist/lib', path))
    .sort();

export const readTable = async (file) => (await import(pathToFileURL(file))).default;

export function packTranslations() {
  const files = translationFiles();
  return {
    name: 'pack-translations',
    resolveId: (id) => (id === PACK ? id : null),
    async load(id) {
      if (id === PACK) return `export default ${JSON.stringify(pack(await Promise.all(files.map(readTable))))};`;
      if (!files.includes(id)) return null;
      return `import pack from ${JSON.stringify(PACK)};
        import { unpackTable } from ${JSON.stringify(UNPACKER)};
        export default unpackTable(pack, ${files.indexOf(id)});`;
    },
  };
}
