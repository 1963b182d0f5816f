// The text of the server's own pages, in each language that the tags have.
import { LANGUAGES } from '../../../src/locales/languages.js';
import english from '../../../src/locales/en.js';
import type { Locale } from '../../../src/locales/types.js';
import { TAGS } from '../../../src/tags.js';

const SHARED = [
  'today',
  'save',
  'yourName',
  'nameIsPublic',
  'nameWaits',
  'changeName',
  'start',
  'anonymous',
  'won',
  'noPuzzle',
  'noServer',
] as const;

const phrasesOf = ({ shared, published, 'jigsaw-board': { guest } }: Locale): Record<string, string> =>
  ({ ...Object.fromEntries(SHARED.map((key) => [key, shared[key]])), guest, ...published }) as Record<string, string>;

const locales = new Map<string, Locale>();
for (const [code, { file }] of Object.entries(LANGUAGES)) locales.set(code, (await file.load()).default);

export const PHRASES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  en: phrasesOf(english),
  ...Object.fromEntries([...locales].map(([code, locale]) => [code, phrasesOf(locale)])),
};

export const phrasesFor = (lang = 'en'): Readonly<Record<string, string>> => PHRASES[lang.split('-')[0]] ?? PHRASES.en;

/** What a puzzle is called where it has no heading. */
export function titleIn(lang: string | undefined, tag: string): string {
  const sections = locales.get(lang?.split('-')[0] ?? '') as Record<string, { name?: string }> | undefined;
  return sections?.[tag]?.name ?? TAGS[tag].title;
}
