import type { DBSchema, IDBPDatabase } from 'idb';
import type { Choices } from '../../../core/attributes/settings.js';
import type { GameResult } from '../../../core/session/results.js';
import { type GameWrite, STORAGE_PREFIX, type StoredGame } from '../types.js';

export const DATABASE_NAME = `${STORAGE_PREFIX}-saves`;
export const DATABASE_VERSION = 1;

/** Bytes and not a Blob, which Safari can't store in a private window. */
export interface StoredPicture {
  readonly bytes: ArrayBuffer;
  readonly type: string;
  readonly name: string;
}

export interface StoredPlace {
  readonly choices?: Choices;
  readonly helped?: readonly string[];
  /** The saves that the player has been told won't open. */
  readonly unreadable?: readonly string[];
  /** The former keys whose data has been copied here. */
  readonly copiedFrom?: readonly string[];
  /** By game, the `playedAt` of each of its states that has been exported or imported here. */
  readonly transferred?: Readonly<Record<string, readonly number[]>>;
}

/** Something that has to do with a server. What has no place never expires. */
export interface OnlineItem {
  readonly value: unknown;
  readonly place?: string;
  readonly at: number;
}

export interface Schema extends DBSchema {
  places: { key: string; value: StoredPlace };
  games: { key: [place: string, id: string]; value: StoredGame };
  /** A game's log in pages, so that a move rewrites only the last. */
  moves: { key: [place: string, id: string, page: number]; value: unknown[] };
  views: { key: [place: string, id: string]; value: unknown };
  pictures: { key: [place: string, name: string]; value: StoredPicture };
  results: { key: [place: string, game: string]; value: GameResult; indexes: { day: string } };
  bests: { key: [place: string, options: string]; value: number };
  /** Writes that a page may not have finished, by their writer. */
  backups: { key: string; value: GameWrite };
  online: { key: (string | number)[]; value: OnlineItem; indexes: { place: [string, number] } };
}

export const MOVES_PER_PAGE = 64;

/** The stores whose keys begin with a place. */
export const PLACE_STORES = ['games', 'moves', 'views', 'pictures', 'results', 'bests'] as const;

export function createStores(database: IDBPDatabase<Schema>): void {
  for (const name of ['places', 'games', 'moves', 'views', 'pictures', 'bests', 'backups'] as const)
    database.createObjectStore(name);
  database.createObjectStore('results').createIndex('day', 'day');
  database.createObjectStore('online').createIndex('place', ['place', 'at']);
}

/** Every key that begins with these parts. A list sorts after any text or number. */
export const under = (...parts: unknown[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);
