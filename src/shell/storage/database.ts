import { type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames, openDB } from 'idb';

const NAME = 'puzzle-elements';
/** A new version adds a step to `upgrade`. What an earlier one stored must still open. */
const VERSION = 1;
/** Storage that never answers must not keep a puzzle from being dealt. */
const PATIENCE = 4000;

export interface StoredGame {
  /** Names the game in the scores, whichever tab finishes it. */
  id: string;
  /** New with every write, so that a tab can tell whether the moves in store are its own. */
  revision: string;
  rules: string;
  /** The share link that it was opened from. */
  link?: string;
  /** The record without its log. */
  head: object;
  logLength: number;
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
  id: string;
  scope: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  /** A game's log in pages, so that a move rewrites only the last. */
  moves: { key: [game: string, page: number]; value: unknown[] };
  /** Bytes and not a Blob, which Safari can't store in a private window. */
  pictures: { key: string; value: { bytes: ArrayBuffer; type: string; name: string } };
  scores: { key: string; value: StoredScore; indexes: { scope: string } };
  bests: { key: [scope: string, options: string]; value: number };
  damaged: { key: number; value: { key: string; date: string; game: unknown; moves: unknown; picture: unknown } };
}

type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  const forget = (): void => (connection = undefined);
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade(database, from) {
      if (from < 1) {
        for (const name of ['games', 'moves', 'pictures', 'bests'] as const) database.createObjectStore(name);
        database.createObjectStore('scores', { keyPath: 'id' }).createIndex('scope', 'scope');
        database.createObjectStore('damaged', { autoIncrement: true });
      }
    },
    // Another tab wants to upgrade or delete it.
    blocking: () => {
      forget();
      void opening.then((database) => database.close());
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export type Transaction<Names extends readonly StoreNames<Schema>[]> = IDBPTransaction<Schema, Names, 'readwrite'>;

const unfinished = new Set<{ abort(): void }>();
/** While the page is frozen in the back/forward cache, a promise of its return. */
let away: Promise<void> | undefined;

function abandon(transaction: { abort(): void }): void {
  unfinished.delete(transaction);
  try {
    transaction.abort();
  } catch {
    // It has ended, or is being committed, which needs no more of this page.
  }
}

function leave({ persisted }: PageTransitionEvent): void {
  if (!persisted || away) return;
  away = new Promise((resume) => addEventListener('pageshow', () => resume((away = undefined)), { once: true }));
  unfinished.forEach(abandon);
}

/** In Safari, a transaction that a frozen page has left open blocks the database for every other page of the site. */
export const yieldWhenFrozen = (signal: AbortSignal): void =>
  addEventListener('pagehide', (event) => leave(event), { signal });

/** Runs `work` in one transaction, and again if that was given up for the page to be frozen. */
export async function transact<const Names extends readonly StoreNames<Schema>[], Result>(
  names: Names,
  work: (transaction: Transaction<Names>) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const database = await (connection ??= connect());
    while (away) await away;
    const transaction = database.transaction(names, 'readwrite');
    unfinished.add(transaction);
    try {
      return (await Promise.all([transaction.done, Promise.resolve(transaction).then(work)]))[1];
    } catch (error) {
      if (unfinished.has(transaction)) {
        // Work that threw half-way must not be committed.
        abandon(transaction);
        throw error;
      }
    } finally {
      unfinished.delete(transaction);
    }
  }
}

/** Commits now, so that the `requests` are finished even if the page is unloaded before it hears back. */
export function committed(transaction: { commit(): void }, requests: Promise<unknown>[]): Promise<unknown> {
  transaction.commit();
  return Promise.all(requests);
}

/** As `transact`, unless there is no database yet: a visitor who only looks has nothing stored. */
export function transactIfAny<const Names extends readonly StoreNames<Schema>[], Result>(
  names: Names,
  work: (transaction: Transaction<Names>) => Promise<Result>,
): Promise<Result | undefined> {
  const attempt = async (): Promise<Result | undefined> => {
    // In a sandboxed frame, Chromium's databases() leaves a rejection that can't be caught.
    const existing = connection || origin === 'null' ? undefined : await indexedDB.databases?.();
    return existing?.every(({ name }) => name !== NAME) ? undefined : transact(names, work);
  };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE, new Error('It did not answer.'));
    void attempt()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
