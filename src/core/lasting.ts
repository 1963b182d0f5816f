// What lasts of a player's picks, past a change of the rules and past the visit.
import type { Choices } from './choices.js';
import type { Dealer } from './dealer.js';
import type { PuzzleTypes } from './puzzle.js';
import type { Values } from './settings.js';
import { PICK_NAMES, type Picks, type PictureInfo, type Terms, fingerprint, standsFor } from './terms.js';

/** The picks that a place remembers. A day is not among them: tomorrow's visit is for tomorrow's puzzle. */
export const LASTING_PICKS = ['difficulty', 'choice', 'image'] as const;

export const rulesOf = ({ rules, authorsPicture, date }: Terms<PuzzleTypes, PictureInfo>): string =>
  fingerprint(rules, authorsPicture?.picture.name, date);

/** The picks of `before` that outlast a change to `rules`. */
export function lastingPicks({ picks, rules: before, loaded }: Terms<PuzzleTypes, unknown>, rules: Values): Picks {
  const lasts = (name: keyof Picks): boolean => !loaded && standsFor(name, before) === standsFor(name, rules);
  return Object.fromEntries(PICK_NAMES.filter(lasts).map((name) => [name, picks[name]]));
}

/** What a place should remember of some terms. */
export function choicesIn<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  terms: Terms<T, Picture>,
): Choices {
  const { rules, picks, picture } = terms;
  const choice = (value: unknown, insteadOf: string) => (value === undefined ? undefined : { value, insteadOf });
  // A record is no choice of the player's. It is remembered only so that its game can be found again.
  if (terms.loaded) return { loaded: choice(dealer.puzzleOf(terms), rulesOf(terms)) };
  return {
    ...Object.fromEntries(LASTING_PICKS.map((name) => [name, choice(picks[name], standsFor(name, rules))])),
    picture: choice(picture?.name, standsFor('picture', rules)),
    loaded: undefined,
  };
}
