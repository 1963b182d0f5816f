import type { Picks } from '../../core/terms.js';

export const FIRST_DATABASE = 'puzzle-elements';
export const SHELF_DATABASE = 'puzzle-elements-shelf';

/** What a place's things are stored under. */
export interface PlaceKeys {
  readonly key: string;
  /** Keys that it had before it was renamed. */
  readonly former: readonly string[];
  /** Keys that the first release would have given it. */
  readonly legacy: readonly string[];
}

export interface ScoreEntry {
  /** Empty where no name was given. */
  player: string;
  moves: number;
  elapsed: number;
  score: number;
  /** ISO 8601. */
  date: string;
  assisted: boolean;
  options: object;
}

export interface StoredScore extends ScoreEntry {
  /** The game's. */
  id: string;
  /** The key of its place. */
  scope: string;
}

/** What is kept of a game beside its moves. */
export interface GameFacts {
  /** Names the game in the scores and the statistics, whichever tab finishes it. */
  readonly game: string;
  readonly puzzle: string;
  readonly series?: string;
  readonly picks: Picks;
  /** The record without its log. */
  readonly head: { readonly elapsed: number; readonly assisted: boolean; readonly picture?: string };
  readonly moves: number;
  readonly progress: number;
  readonly playedAt: number;
  readonly state: 'unfinished' | 'open-ended' | 'finished';
  readonly paused: boolean;
}

/** A game as it is at the moment that it is written. */
export interface Snapshot {
  readonly facts: GameFacts;
  /** New whenever the board has changed, so that a tab can tell whether the moves in store are the ones that it has seen. */
  readonly revision: string;
  readonly log: readonly unknown[];
  /** How many moves at the start of the log are as they were last written. */
  readonly unchanged: number;
  readonly view?: unknown;
}

/** Where on the shelf a tab has its game, and the revision that it last read or wrote. */
export interface Slot {
  readonly id: string;
  readonly revision?: string;
}
