// What a room is dealt from, and what makes two pages ask for the same one.
import { termsOfLink } from '../../core/link-terms.js';
import { linkTo } from '../../core/link.js';
import type { RoomAddress, RoomDeal } from '../../core/protocol.js';
import { digest } from '../../core/random.js';
import type { Dealt, Terms } from '../../core/terms.js';
import type { OnlineNeeds } from '../../shell/online/types.js';
import type { Picture } from '../../shell/pictures/decode.js';
import type { JigsawTypes } from '../engine/game.js';
import type { RoundHead } from './room-copy.js';

type Dealer = OnlineNeeds<JigsawTypes>['session']['dealer'];
export type JigsawTerms = Terms<JigsawTypes, Picture>;

/** `terms` are the author's alone, with nothing that this player has chosen. */
export function namedRoom(dealer: Dealer, terms: JigsawTerms): RoomAddress {
  const picture = terms.authorsPicture?.picture.name;
  return {
    name: (terms.rules.room as string).normalize(),
    options: dealer.optionsFor(terms),
    difficulty: (terms.rules.difficulty as RoomDeal['difficulty'] | undefined) ?? 'medium',
    picture: picture && digest(picture),
    day: terms.date,
    seed: dealer.fixedSeed(terms),
    about: {},
  };
}

/** What leads a guest to the day and the gallery's picture of a game. */
export function aboutGame(dealer: Dealer, dealt: Dealt<JigsawTypes, Picture>): RoomDeal['about'] {
  const { date, picture, choice } = linkTo(dealer, dealt);
  const known = Object.entries({ date, picture, choice }).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(known) as RoomDeal['about'];
}

/** A private room is a link's deal, and so can't show a day or a picture that the author doesn't offer. */
export async function dealRound(
  dealer: Dealer,
  terms: JigsawTerms,
  head?: RoundHead,
): Promise<Dealt<JigsawTypes, Picture>> {
  if (!head) return dealer.deal(terms);
  const { options, seed, difficulty, about } = head;
  if (terms.rules.room) return dealer.deal(terms, seed);
  const link = { ...about, format: 1, game: 'jigsaw-board', options, seed, difficulty };
  return dealer.deal(await termsOfLink(dealer, link, terms.rules, terms), seed);
}
