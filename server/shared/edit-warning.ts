// What an edit would do to the games that readers have begun.
import { isDailySeed } from '../../src/core/puzzle.js';
import type { PuzzleDocument } from './types.js';

/** These rules leave a begun game as it is. */
const HARMLESS = ['since', 'time-zone', 'pick', 'choices'];

const choicesOf = ({ attributes }: PuzzleDocument): string[] => attributes.choices?.match(/[^\s,]+/g) ?? [];
const isDaily = ({ attributes }: PuzzleDocument): boolean => isDailySeed(attributes.seed);

/** Any later day of a series keeps its games, as an earlier picture stands in for its own. */
const firstDayOf = ({ pictures }: PuzzleDocument): string => pictures.map(({ date = '' }) => date).sort()[0] ?? '';

/** Whether a series has no picture for today or an earlier day, and so counts down. */
export const waitsForFirstDay = (document: PuzzleDocument, today: string): boolean =>
  isDaily(document) && document.pictures.length > 0 && document.pictures.every(({ date }) => date! > today);

/** Whether some games that were begun `before` can't be ranked or rewarded `after`. `rules` are the attributes that deal. */
export function voidsGames(before: PuzzleDocument, after: PuzzleDocument, rules: readonly string[]): boolean {
  const pictures = new Set(after.pictures.map(({ picture }) => picture));
  return (
    before.tag !== after.tag ||
    rules.some((name) => !HARMLESS.includes(name) && before.attributes[name] !== after.attributes[name]) ||
    choicesOf(before).some((choice) => !choicesOf(after).includes(choice)) ||
    (!before.pictures.length && pictures.size > 0) ||
    (isDaily(before)
      ? firstDayOf(after) > firstDayOf(before)
      : before.pictures.some(({ picture }) => !pictures.has(picture)))
  );
}
