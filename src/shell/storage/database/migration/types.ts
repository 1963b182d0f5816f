import type { Choices } from '../../../../core/attributes/settings.js';
import type { PuzzleConfig } from '../../../../core/session/config.js';
import type { GameResult, ScoreEntry } from '../../../../core/session/results.js';
import type { GameRecord } from '../../../../core/records/record.js';
import type { StoredGame } from '../../types.js';
import type { StoredPicture } from '../schema.js';

/** Today's page, which tells what an older game was a game of. */
export interface PageFacts {
  readonly page: PuzzleConfig;
  readonly addressesOf: (address: string) => string[];
}

export type Head = Omit<GameRecord, 'log'>;

export interface ShelfOutcome extends Pick<GameResult, 'game' | 'day' | 'onItsDay' | 'image'> {
  readonly kind: 'begun' | 'won';
  readonly at: number;
  readonly elapsed?: number;
  readonly assisted?: boolean;
}

export type OldScore = ScoreEntry & { readonly id: string; readonly scope: string };

export interface Game<Facts> {
  readonly facts: Facts;
  readonly log: readonly unknown[];
  readonly view?: unknown;
}

/** What the older stores have of one place. */
export interface Found {
  games: Game<StoredGame>[];
  pictures: [name: string, StoredPicture][];
  outcomes: ShelfOutcome[];
  scores: OldScore[];
  bests: [options: string, number][];
  choices: Choices;
  helped: string[];
  /** Each deletes a part of it from where it was found. */
  deletions: (() => unknown)[];
}
