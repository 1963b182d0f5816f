import type { Actor, GameTypes } from '../game/game.js';
import type { Match } from '../game/match.js';
import type { PuzzleConfig } from './config.js';
import type { SaveLabel } from './puzzle-key.js';
import type { SavedGame } from './saves.js';

/** `new` and `loaded` games were asked for. The `first` is simply there, and a `restored` one comes from storage. */
export type Origin = 'first' | 'new' | 'restarted' | 'loaded' | 'restored';

/** A match that has just come into play. */
export interface NewMatch<T extends GameTypes> {
  readonly match: Match<T>;
  readonly config: PuzzleConfig;
  readonly label: SaveLabel;
  readonly origin: Origin;
  readonly by: Actor;
  /** Aborts when the next match replaces it. */
  readonly signal: AbortSignal;
  /** Where it was restored from. */
  readonly saved?: SavedGame;
  /** What its view wanted remembered when it was last on show. */
  readonly view?: unknown;
  /** Whether the game that its puzzle had is given up for it. */
  readonly replaces?: boolean;
}

/** Whether a game's score may be a best score. Help from before a record was loaded is known only by `assisted`. */
export const countsForBest = <T extends GameTypes>({ match, origin }: Pick<NewMatch<T>, 'match' | 'origin'>): boolean =>
  !match.helped && !(origin === 'loaded' && match.assisted);

/** Whether a game has a row in the score table: it is won, or has ended with nothing to win. */
export const hasScoreRow = <T extends GameTypes>(match: Match<T>): boolean =>
  match.completed || (!!match.ending && !!match.game.endless?.(match.deal.options));
