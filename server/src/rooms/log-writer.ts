import { setImmediate as pause } from 'node:timers/promises';
import { isConflict } from '../database/open.js';
import type { Database } from '../database/schema.js';
import type { EntryRow } from './round.js';

/** Both databases take over 30,000 values in a statement, and a row has eight. */
const MOST_ROWS = 2000;

interface Write {
  readonly rows: readonly EntryRow[];
  readonly settle: (stored: boolean | Promise<boolean>) => void;
}

/** Stores the moves of all rooms that come at one time together, so that they share one wait for the disk. */
export class LogWriter {
  #gathering?: { writes: Write[]; count: number };

  constructor(private readonly db: Database) {}

  /** Stores all of the rows or none. Resolves to false where another process got there first. */
  append(rows: readonly EntryRow[]): Promise<boolean> {
    return new Promise((settle) => {
      if (!this.#gathering || this.#gathering.count + rows.length > MOST_ROWS) {
        this.#gathering = { writes: [], count: 0 };
        void this.#storeSoon(this.#gathering.writes);
      }
      this.#gathering.writes.push({ rows, settle });
      this.#gathering.count += rows.length;
    });
  }

  async #storeSoon(writes: Write[]): Promise<void> {
    await pause();
    if (this.#gathering?.writes === writes) this.#gathering = undefined;
    // In one order everywhere, so that two processes never wait for each other.
    writes.sort((a, b) => (a.rows[0].round < b.rows[0].round ? -1 : 1));
    const together = this.#insert(writes.flatMap(({ rows }) => rows));
    for (const { rows, settle } of writes)
      settle(together.then((stored) => stored || (writes.length > 1 && this.#insert(rows))));
  }

  async #insert(rows: readonly EntryRow[]): Promise<boolean> {
    try {
      await this.db.insertInto('entries').values(rows).execute();
      return true;
    } catch (error) {
      if (isConflict(error)) return false;
      throw error;
    }
  }
}
