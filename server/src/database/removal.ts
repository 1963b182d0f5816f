import type { Database } from './schema.js';
import { BATCH_SIZE, inBatches } from './batches.js';

/** Resolves to 1 if there was such a board, and otherwise to 0. */
export async function removeBoard(db: Database, id: string): Promise<bigint> {
  for (const [table, key] of [
    ['starts', 'deal'],
    ['scores', 'id'],
  ] as const) {
    const batch = db.selectFrom(table).select(key).where('board', '=', id).limit(BATCH_SIZE);
    const query = db.deleteFrom(table).where(key, 'in', batch);
    // A deal is unique only within its board.
    const ofBoard = table === 'starts' ? query.where('board', '=', id) : query;
    await inBatches(async () => (await ofBoard.executeTakeFirst()).numDeletedRows);
  }
  return (await db.deleteFrom('boards').where('id', '=', id).executeTakeFirst()).numDeletedRows;
}

/**
 * Resolves to 1 if there was such a room, and otherwise to 0. A room's log has a cap, so one transaction is short enough.
 * It must be one, as players would otherwise be given half a log.
 */
export async function removeRoom(db: Database, id: string, openedBefore = Number.MAX_SAFE_INTEGER): Promise<bigint> {
  const query = db.deleteFrom('rooms').where('id', '=', id).where('opened_at', '<', openedBefore);
  return (await query.executeTakeFirst()).numDeletedRows;
}
