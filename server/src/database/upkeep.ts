import { setImmediate as pause } from 'node:timers/promises';
import { DAY, type Limits } from '../limits.js';
import { log, warn } from '../log.js';
import type { Database } from './schema.js';

const HEALTH_MILLISECONDS = 500;
const BATCH = 200;

/** Makes a test of whether the database can store. Anybody may ask, so an answer lasts a moment. */
export function healthCheck(db: Database): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  const check = async (): Promise<boolean> => {
    const row = { id: 1, checked_at: Date.now() };
    try {
      await db
        .insertInto('health')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
      return true;
    } catch (error) {
      warn("The database can't store.", error);
      return false;
    } finally {
      setTimeout(() => (answer = undefined), HEALTH_MILLISECONDS).unref();
    }
  };
  return () => (answer ??= check());
}

/** Repeats a small deletion until it finds nothing, so that play goes on meanwhile. Resolves to the total. */
async function bitByBit(remove: () => Promise<number | bigint>, signal: AbortSignal): Promise<number> {
  let total = 0;
  while (!signal.aborted) {
    const removed = Number(await remove());
    if (!removed) break;
    total += removed;
    await pause();
  }
  return total;
}

async function removeOldest(db: Database, table: 'rooms' | 'boards', before: number): Promise<bigint> {
  const time = table === 'rooms' ? 'opened_at' : 'played_at';
  const one = db.selectFrom(table).select('id').where(time, '<', before).limit(1);
  return (await db.deleteFrom(table).where('id', 'in', one).where(time, '<', before).executeTakeFirst()).numDeletedRows;
}

async function removeUnusedStarts(db: Database, before: number): Promise<number> {
  const old = db.selectFrom('starts').where('elapsed', 'is', null).where('started_at', '<', before);
  const first = await old.select('board').limit(1).executeTakeFirst();
  if (!first) return 0;
  const { board } = first;
  return db.transaction().execute(async (trx) => {
    const { numDeletedRows } = await trx
      .deleteFrom('starts')
      .where('board', '=', board)
      .where('deal', 'in', old.select('deal').where('board', '=', board).limit(BATCH))
      .executeTakeFirst();
    const removed = Number(numDeletedRows);
    await trx
      .updateTable('boards')
      .set((row) => ({ starts: row('starts', '-', removed) }))
      .where('id', '=', board)
      .execute();
    return removed;
  });
}

/** Deletes all that has expired. */
export async function sweep(db: Database, limits: Limits, signal: AbortSignal): Promise<void> {
  const daysAgo = (days: number): number => Math.floor(Date.now() - days * DAY);
  try {
    const rooms = await bitByBit(() => removeOldest(db, 'rooms', daysAgo(limits['room-days'])), signal);
    const boards = await bitByBit(() => removeOldest(db, 'boards', daysAgo(limits['board-days'])), signal);
    const starts = await bitByBit(() => removeUnusedStarts(db, daysAgo(limits['start-days'])), signal);
    await db.deleteFrom('attendance').where('expires_at', '<', daysAgo(1)).execute();
    if (rooms || boards || starts) log.info({ rooms, boards, starts }, 'Deleted what had expired.');
  } catch (error) {
    warn("What has expired couldn't be deleted.", error);
  }
}
