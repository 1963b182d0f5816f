import { DAY, type Limits } from '../limits.js';
import { log, warn } from '../log.js';
import { forgetSources } from '../moderation/sources.js';
import type { TrustedClock } from './clock.js';
import { removeBoard, removeRoom } from './removal.js';
import { inBatches, BATCH_SIZE } from './batches.js';
import type { Database } from './schema.js';

async function removeExpiredRoom(db: Database, before: number): Promise<bigint | number> {
  const room = await db.selectFrom('rooms').select('id').where('opened_at', '<', before).limit(1).executeTakeFirst();
  return room ? removeRoom(db, room.id, before) : 0;
}

async function removeExpiredBoard(db: Database, before: number): Promise<bigint | number> {
  const board = await db.selectFrom('boards').select('id').where('played_at', '<', before).limit(1).executeTakeFirst();
  return board ? removeBoard(db, board.id) : 0;
}

/** Its starts have expired too by then. */
async function removeEmptyBoard(db: Database, before: number): Promise<bigint | number> {
  const old = db.selectFrom('boards').select('id').where('played_at', '<', before).where('starts', '=', 0);
  return (await db.deleteFrom('boards').where('id', 'in', old.limit(BATCH_SIZE)).executeTakeFirst()).numDeletedRows;
}

async function removeUnusedPicture(db: Database, before: number): Promise<bigint> {
  const used = db.selectFrom('puzzle_picture_uses').select('picture');
  const unused = db
    .selectFrom('puzzle_pictures')
    .select('id')
    .where('used_at', '<', before)
    .where('id', 'not in', used);
  return (await db.deleteFrom('puzzle_pictures').where('id', 'in', unused.limit(1)).executeTakeFirst()).numDeletedRows;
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
      .where('deal', 'in', old.select('deal').where('board', '=', board).limit(BATCH_SIZE))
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
export async function sweep(db: Database, clock: TrustedClock, limits: Limits, signal: AbortSignal): Promise<void> {
  try {
    const now = await clock.now();
    const daysAgo = (days: number): number => now - days * DAY;
    const rooms = await inBatches(() => removeExpiredRoom(db, daysAgo(limits['room-days'])), signal);
    const boards = await inBatches(() => removeExpiredBoard(db, daysAgo(limits['board-days'])), signal);
    const starts = await inBatches(() => removeUnusedStarts(db, daysAgo(limits['start-days'])), signal);
    await inBatches(() => removeEmptyBoard(db, daysAgo(limits['start-days'])), signal);
    await inBatches(() => removeUnusedPicture(db, daysAgo(limits['picture-days'])), signal);
    await forgetSources(db, daysAgo(limits['address-days']), signal);
    await db.deleteFrom('puzzle_credentials').where('expires_at', '<', now).execute();
    await db.deleteFrom('attendance').where('expires_at', '<', daysAgo(1)).execute();
    if (rooms || boards || starts) log.info({ rooms, boards, starts }, 'Deleted what had expired.');
  } catch (error) {
    warn("What has expired couldn't be deleted.", error);
  }
}
