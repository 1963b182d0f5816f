/** Text with `{name}` places, or such text for each plural form of `{count}`. */
export type Phrase = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;
export type Strings = Readonly<Record<string, Phrase>>;
export type Params = Readonly<Record<string, string | number>>;

export const LANGUAGES = ['es', 'zh', 'de', 'fr', 'ar'] as const;
type Language = (typeof LANGUAGES)[number];

/** Every phrase of an English table, in each of the other languages. */
export type Translations<English extends Strings = Strings> = Readonly<Record<Language, Record<keyof English, Phrase>>>;
