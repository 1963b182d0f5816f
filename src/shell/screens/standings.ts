import type { PuzzleTypes } from '../../core/puzzle.js';
import { type ShelvedGame, latestFirst } from '../../core/shelf.js';
import type { ScreenNeeds } from './needs.js';

/** How far the player has come with a day or a picture. */
export interface Standing {
  won?: boolean;
  /** Of its unfinished game, from 0 to 1. */
  progress?: number;
  /** The one that was played last, which may be of another size than the player's present choice. */
  game?: ShelvedGame;
}

/** By day, or by a picture's address. Only those that have been begun are there. */
export async function standingsBy<T extends PuzzleTypes>(
  what: 'date' | 'image',
  { holdings, outcomes, state }: Pick<ScreenNeeds<T>, 'holdings' | 'outcomes' | 'state'>,
): Promise<Map<string | undefined, Standing>> {
  const standings = new Map<string | undefined, Standing>();
  const add = (key: string | undefined, standing: Standing): unknown =>
    standings.set(key, { ...standing, ...standings.get(key) });
  const [{ games }, noted] = await Promise.all([holdings(), outcomes()]);
  const { match, terms } = state;
  if (match?.moves && !match.ending)
    add(what === 'date' ? terms?.date : terms?.entry?.image, { progress: match.progress });
  for (const game of [...games].sort(latestFirst)) {
    if (game.state === 'unfinished' && !game.passedOver) add(game.picks[what], { progress: game.progress, game });
  }
  for (const { kind, day, image } of noted) add(what === 'date' ? day : image, kind === 'won' ? { won: true } : {});
  return standings;
}
