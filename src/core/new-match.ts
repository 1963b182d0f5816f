import type { Actor, GameTypes } from './game.js';
import type { Match } from './match.js';
import type { SavedGame } from './shelf.js';
import type { Picks } from './terms.js';

/** `new` and `loaded` games were asked for. The `first` is simply there, and a `restored` one comes from storage. */
export type Origin = 'first' | 'new' | 'restarted' | 'loaded' | 'restored';

/** What a game is kept under. */
export interface GameLabel {
  readonly puzzle: string;
  /** Names its deal among those that the player has had help with. */
  readonly deal: string;
  readonly picks: Picks;
  /** Set for the puzzle of a day. */
  readonly series?: string;
}

/** A match that has just come into play. */
export interface NewMatch<T extends GameTypes> {
  readonly match: Match<T>;
  readonly origin: Origin;
  readonly by: Actor;
  /** Aborts when the next one takes its place. */
  readonly signal: AbortSignal;
  readonly label: GameLabel;
  /** Where it was restored from. */
  readonly saved?: SavedGame;
  /** What its view wanted remembered when it was last on show. */
  readonly view?: unknown;
  /** Whether the game that its puzzle had is given up for it. */
  readonly replaces?: boolean;
}
