// A place keeps one game for each puzzle. This is what a session sees of that, and which game it takes down.
import type { Choices } from './choices.js';
import type { Problem } from './errors.js';
import type { Picks } from './terms.js';

/** A saved game, without its moves. */
export interface ShelvedGame {
  readonly id: string;
  /** The dealer's name for its puzzle. A game that the first release saved has none, but has `legacy`. */
  readonly puzzle?: string;
  readonly legacy?: {
    /** The `fingerprint` of the rules that it was played under. */
    readonly rules: string;
    readonly link?: string;
    readonly seed: string;
    readonly difficulty: string;
    readonly picture?: string;
  };
  readonly moves: number;
  readonly progress: number;
  /** When it was last moved in, as `Date.now()` gives it. */
  readonly playedAt: number;
  /** `open-ended` is for one that has ended but can go on: by Keep playing, or by an undo. */
  readonly state: 'unfinished' | 'open-ended' | 'finished';
  /** What leads to its puzzle. `date` and `image` are there whether or not the player picked them. */
  readonly picks: Picks;
  /** For a day of a series, a digest of the rules that all its days share. */
  readonly series?: string;
  /** Set once the player has gone on with another game of its puzzle. It is then only offered. */
  readonly passedOver?: boolean;
  /** Whether it is the game in play, just as this tag has seen it. */
  readonly inPlay?: boolean;
  /** Whether it is the game in play, and another tab has gone on with it. */
  readonly behind?: boolean;
}

/** All that a place has, but for moves and pictures. */
export interface Holdings {
  readonly games: readonly ShelvedGame[];
  readonly choices: Choices;
  /** Digests of the deals on which the player has had a hint or a solution. */
  readonly helped: readonly string[];
}

export const NO_HOLDINGS: Holdings = { games: [], choices: {}, helped: [] };

export interface SavedGame {
  readonly game: ShelvedGame;
  readonly record: unknown;
  readonly paused?: boolean;
  /** The player's own picture. */
  readonly file?: unknown;
  /** What its view wanted remembered. */
  readonly view?: unknown;
}

/** What a session needs from storage. Nothing here rejects. */
export interface Shelf {
  /** Names where the tag's games are kept. There is none with `persist="off"`. */
  readonly place: string | undefined;
  /** Whether a game in play stays in play, where the place has changed and the new one has none for its puzzle. */
  readonly carriesOver: boolean;
  /** Whether the game in play has moves that could not be saved. */
  readonly unsaved: boolean;
  look(): Promise<Holdings>;
  read(game: ShelvedGame): Promise<SavedGame | undefined>;
  readPicture(name: string): Promise<unknown>;
  /** A game won't open. It stays where it is, as a later release may yet read it. */
  unreadable(game: ShelvedGame, problem: Problem): void;
}

/** Of two games of one puzzle, the longer comes back. */
export const longestFirst = (a: ShelvedGame, b: ShelvedGame): number => b.moves - a.moves || b.playedAt - a.playedAt;

export const latestFirst = (a: ShelvedGame, b: ShelvedGame): number => b.playedAt - a.playedAt;
