// Part of the single script: it reads what pack-translations.mjs has written.

/** Stands round each run of letters that are given by their places in an alphabet. */
export const FENCE = '~';
/** A place is one digit, or a lead and a digit. None of them needs an escape in a string. */
export const DIGITS = ' etaoinsrlhdcumpfgybwvkxjqzETAOINSRLHDCUMPFGYBWVKXJQZ';
export const LEADS = '0123456789!#%&()*+,-./:;=?@[]^_|';

const letterAt = (alphabet, lead, digit) =>
  alphabet[(lead ? LEADS.indexOf(lead) + 1 : 0) * DIGITS.length + DIGITS.indexOf(digit)];

/** One language's phrases: a list for each table. */
export function unpackLanguage([alphabet, text]) {
  const spell = (run) => run.replace(/([^a-z ]?)(.)/gi, (_, lead, digit) => letterAt(alphabet, lead, digit));
  const runs = text.split(FENCE).map((run, index) => (index % 2 ? spell(run) : run));
  return JSON.parse(runs.join(''));
}

/** The default export of one translations.js. A language is unpacked only when it is asked for. */
export function unpackTable({ keys, languages }, table) {
  const translations = {};
  for (const [language, packed] of Object.entries(languages)) {
    const get = () => Object.fromEntries(unpackLanguage(packed)[table].map((phrase, at) => [keys[table][at], phrase]));
    Object.defineProperty(translations, language, { get, enumerable: true });
  }
  return translations;
}
