// A link holds the rules and the seed of a deal. It never holds a picture's address: a stranger must not be able to
// make the author's page show one.
import type { Dealer } from './dealer.js';
import type { PuzzleTypes } from './puzzle.js';
import { digest } from './random.js';
import type { Dealt, PictureInfo } from './terms.js';

/** What a link says. One that is read may hold anything. */
export type LinkedDeal = Readonly<Record<string, unknown>>;

export const pictureCode = (address: string): string => digest(address).slice(0, 10);

export function linkTo<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  { match, terms }: Dealt<T, Picture>,
): LinkedDeal {
  const { game, deal } = match;
  // A friend gets the author's picture, and so the grid that suits that one.
  const options = terms.picture ? dealer.optionsFor({ ...terms, picture: undefined }) : deal.options;
  const { date, entry } = terms;
  return {
    format: game.formatFor(options),
    game: game.name,
    options,
    seed: deal.seed,
    difficulty: deal.difficulty,
    choice: dealer.choiceOf(terms),
    date,
    picture: entry && !date ? pictureCode(entry.image) : undefined,
  };
}
