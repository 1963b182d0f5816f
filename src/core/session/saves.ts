// What a session needs from storage. A place keeps one game for each puzzle.
import type { Choices } from '../attributes/settings.js';
import type { Problem } from '../util/errors.js';
import type { BegunDay } from './day-picture.js';
import type { PuzzleConfig } from './config.js';
import type { SaveLabel } from './puzzle-key.js';

/** A saved game, without its moves. */
export interface SaveSummary extends SaveLabel {
  readonly id: string;
  readonly moves: number;
  readonly progress: number;
  /** The time of its last move, as `Date.now()` gives it. */
  readonly playedAt: number;
  /** `open-ended` is for one that has ended but can go on: by Keep playing, or by an undo. */
  readonly state: 'unfinished' | 'open-ended' | 'finished';
  /** Set once the player has gone on with another game of its puzzle. It is then only offered. */
  readonly passedOver?: boolean;
  /** Set on the save of the game in play: `stale` where another tab has played on. */
  readonly inPlay?: 'current' | 'stale';
}

/** All that a place has, but for moves, pictures and results. */
export interface SaveIndex {
  readonly games: readonly SaveSummary[];
  readonly choices: Choices;
  /** Digests of the deals on which the player has had a hint or a solution. */
  readonly helped: readonly string[];
}

export const EMPTY_INDEX: SaveIndex = { games: [], choices: {}, helped: [] };

export interface SavedGame {
  readonly summary: SaveSummary;
  readonly record: unknown;
  readonly paused?: boolean;
  /** What its view wanted remembered. */
  readonly view?: unknown;
}

/** Nothing here rejects. */
export interface SaveStore {
  /** Names where the tag's games are kept. There is none with `persist="off"`. */
  readonly place: string | undefined;
  /** Whether the game in play moves to a new place that has none for its puzzle. */
  readonly carriesOver: boolean;
  /** Whether the game in play has moves that are not in storage. */
  readonly unsaved: boolean;
  /** `page` has the author's rules, and no picture yet. */
  readIndex(page: PuzzleConfig): Promise<SaveIndex>;
  readGame(summary: SaveSummary): Promise<SavedGame | undefined>;
  /** The file of a player's own picture. */
  readPicture(name: string): Promise<unknown>;
  /** The pictures with which the player has begun this day. */
  readDayPictures(date: string): Promise<BegunDay[]>;
  /** A game won't open. It stays in storage, as a later release may read it. */
  reportUnreadable(summary: SaveSummary, problem: Problem): void;
}
