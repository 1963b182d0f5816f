import { isDay } from './days.js';
import type { Dealer } from './dealer.js';
import { InputError } from './errors.js';
import { type LinkedDeal, pictureCode } from './link.js';
import type { PuzzleTypes } from './puzzle.js';
import { withRulesOf } from './reopen.js';
import type { Values } from './settings.js';
import type { PictureInfo, Picks, Terms } from './terms.js';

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
  const terms = withRulesOf(dealer, { match, terms: await dealer.termsFor(rules, picks, loaded, signal) });
  return match.deal.seed === dealer.fixedSeed(terms) ? terms : { ...terms, seed: match.deal.seed };
}
