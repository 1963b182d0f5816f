// The terms that suit a game that was dealt before. A first visitor needs none of this, so it loads on demand.
import type { Dealer } from './dealer.js';
import type { PuzzleTypes } from './puzzle.js';
import { type Dealt, HASHED, type PictureInfo, type Terms } from './terms.js';

/** Terms that show the picture of a match. `file` is that picture, if it was kept. Without it, the present one stays. */
export async function withPictureOf<T extends PuzzleTypes, Picture extends PictureInfo>(
  { puzzle, ports }: Dealer<T, Picture>,
  { match, terms }: Dealt<T, Picture>,
  file?: unknown,
): Promise<Terms<T, Picture>> {
  const name = match.deal.picture;
  if (name === terms.authorsPicture?.picture.name) return { ...terms, picture: undefined };
  if (!name || name === terms.picture?.name || !puzzle.attributes.image || (!file && name.startsWith(HASHED)))
    return terms;
  try {
    return { ...terms, picture: await ports.loadPicture(file ?? name) };
  } catch (error) {
    ports.pictureFailed(error);
    return terms;
  }
}

/** Terms in which the rules of a match stand in for the author's, as far as they differ. */
export function withRulesOf<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  { match, terms }: Dealt<T, Picture>,
): Terms<T, Picture> {
  const { difficulty, options } = match.deal;
  const picks = difficulty === dealer.difficultyOf(terms) ? terms.picks : { ...terms.picks, difficulty };
  const own = { ...terms, picks, options: undefined };
  return dealer.resolvesTo(own, options) ? own : { ...own, options };
}

/** The game of a record that a script has given, in place of the one that is on `terms`. */
export async function loadRecord<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  record: unknown,
  terms: Terms<T, Picture> = { rules: {}, picks: {} },
): Promise<Dealt<T, Picture>> {
  const match = await dealer.replay(record);
  const shown = await withPictureOf(dealer, { match, terms });
  return { match, terms: { ...withRulesOf(dealer, { match, terms: shown }), seed: undefined, loaded: true } };
}
