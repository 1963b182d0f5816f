// A link holds the rules and the seed of a deal. It never holds a picture's address: a stranger must not be able to
// make the author's page show one.
import { isDay } from './days.js';
import type { Dealer } from './dealer.js';
import { InputError } from './errors.js';
import type { PuzzleTypes } from './puzzle.js';
import { digest } from './random.js';
import type { Values } from './settings.js';
import type { Dealt, PictureInfo, Picks, Terms } from './terms.js';

/** What a link says. One that is read may hold anything. */
export type LinkedDeal = Readonly<Record<string, unknown>>;

const pictureCode = (address: string): string => digest(address).slice(0, 10);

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

/** The terms of a linked deal. Throws where it asks for a day or a picture that the author doesn't offer. */
export async function termsOfLink<T extends PuzzleTypes, Picture extends PictureInfo>(
  dealer: Dealer<T, Picture>,
  link: LinkedDeal,
  rules: Values,
  before?: Terms<T, Picture>,
  signal?: AbortSignal,
): Promise<Terms<T, Picture>> {
  const { format, game, options, seed, difficulty, choice } = link;
  const match = await dealer.replay({ format, game, options, seed, difficulty, log: [], cursor: 0, elapsed: 0 });
  const ownDay = dealer.dateFor(rules);
  // The first release's links have the day only as their seed.
  const date = ownDay && [link.date, seed].find(isDay);
  if (date && date !== ownDay && (date > dealer.today || date < ((rules.since as string | undefined) ?? '')))
    throw new InputError(`The link is to ${date}, which is no day of this series.`, 'record');

  const gallery = await dealer.galleryFor(rules, before, signal);
  const entry = link.picture ? gallery?.find(({ image }) => pictureCode(image) === link.picture) : undefined;
  if (link.picture && !entry) throw new InputError('The link is to a picture that is not in the gallery.', 'record');
  const picks: Picks = { date, image: entry?.image, choice: typeof choice === 'string' ? choice : undefined };
  const loaded = { rules, picks, gallery, authorsPicture: before?.authorsPicture };
  const terms = dealer.withRulesOf(match, await dealer.termsFor(rules, picks, loaded, signal));
  return match.deal.seed === dealer.fixedSeed(terms) ? terms : { ...terms, seed: match.deal.seed };
}
