import type { DBSchema } from 'idb';
import type { Choices } from '../../../core/choices.js';
import type { Outcome } from '../../../core/statistics.js';
import { FIRST_DATABASE, type GameFacts, SHELF_DATABASE, type StoredScore } from '../types.js';
import { Connection } from './connection.js';

/** Bytes and not a Blob, which Safari can't store in a private window. */
export interface StoredPicture {
  bytes: ArrayBuffer;
  type: string;
  name: string;
}

export interface LegacyGame {
  id: string;
  rules: string;
  link?: string;
  head: { seed: string; difficulty: string; picture?: string; cursor: number; ended: string | null; game: string };
  logLength: number;
}

/** The first release's. Pages that still have that script go on using it, and the scores are shared with them. */
export interface FirstSchema extends DBSchema {
  games: { key: string; value: LegacyGame };
  moves: { key: [game: string, page: number]; value: unknown[] };
  pictures: { key: string; value: StoredPicture };
  scores: { key: string; value: StoredScore; indexes: { scope: string } };
  bests: { key: [scope: string, options: string]; value: number };
  damaged: { key: number; value: unknown };
}

export interface StoredGame extends GameFacts {
  readonly id: string;
  readonly revision: string;
  readonly logLength: number;
  readonly passedOver?: boolean;
  /** Set on a copy written in haste, which takes the place of that game if it is at one of these revisions. */
  readonly supersedes?: { readonly id: string; readonly revisions: readonly (string | undefined)[] };
}

export interface StoredPlace {
  readonly choices?: Choices;
  readonly helped?: readonly string[];
  /** The games under this key that have been copied to a newer one, each as it was then. */
  readonly copied?: readonly string[];
  /** The games that the player has been told won't open. */
  readonly unreadable?: readonly string[];
}

export interface ShelfSchema extends DBSchema {
  places: { key: string; value: StoredPlace };
  games: { key: [place: string, id: string]; value: StoredGame };
  /** A game's log in pages, so that a move rewrites only the last. */
  moves: { key: [place: string, id: string, page: number]; value: unknown[] };
  views: { key: [place: string, id: string]; value: unknown };
  pictures: { key: [place: string, name: string]; value: StoredPicture };
  outcomes: { key: [place: string, game: string, kind: string]; value: Outcome };
}

export const first = new Connection<FirstSchema>(FIRST_DATABASE, (database) => {
  for (const name of ['games', 'moves', 'pictures', 'bests'] as const) database.createObjectStore(name);
  database.createObjectStore('scores', { keyPath: 'id' }).createIndex('scope', 'scope');
  database.createObjectStore('damaged', { autoIncrement: true });
});

export const SHELF_STORES = ['places', 'games', 'moves', 'views', 'pictures', 'outcomes'] as const;

export const shelf = new Connection<ShelfSchema>(SHELF_DATABASE, (database) => {
  for (const name of SHELF_STORES) database.createObjectStore(name);
});

/** Every key that begins with these parts. A list sorts after any text or number. */
export const under = (...parts: unknown[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

export const fileOf = (picture?: StoredPicture): File | undefined =>
  picture && new File([picture.bytes], picture.name, { type: picture.type });
