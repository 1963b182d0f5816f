// A source stands for an address, so that what one address has done can be limited and undone. It is a keyed hash,
// whose key is in no backup, and it is erased from each row after `address-days`.
import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { removeBoard, removeRoom } from '../database/removal.js';
import { inBatches, BATCH_SIZE } from '../database/batches.js';
import type { Database, Tables } from '../database/schema.js';
import { Refused } from '../refusal.js';

/** For each table that has sources: its key, and the column that says how old a row is. */
const SOURCED = {
  boards: ['id', 'added_at'],
  rooms: ['id', 'added_at'],
  starts: ['board, deal', 'started_at'],
  scores: ['id', 'won_at'],
  members: ['room, member', 'added_at'],
  puzzle_winners: ['puzzle, player', 'at'],
  puzzle_racers: ['puzzle, race, player', 'at'],
} satisfies Partial<Record<keyof Tables, [string, string]>>;

export async function loadSourceOf(db: Database): Promise<(address: string) => string> {
  const { secret } = await db.selectFrom('puzzle_server').select('secret').executeTakeFirstOrThrow();
  return (address) => createHmac('sha256', secret).update(address).digest('hex').slice(0, 16);
}

/** Refuses where one source already has its share of a site's boards or rooms. */
export async function checkAddressQuota(
  db: Database,
  table: 'boards' | 'rooms',
  { site, source }: { site: string; source: string },
  max: number,
): Promise<void> {
  const theirs = db.selectFrom(table).where('source', '=', source).where('site', '=', site);
  const { count } = await theirs.select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  if (count >= max)
    throw new Refused('limit', `One address has made ${max} ${table} lately, which is the limit (address-${table}).`);
}

export async function forgetSources(db: Database, before: number, signal: AbortSignal): Promise<void> {
  for (const [table, [key, age]] of Object.entries(SOURCED)) {
    const old = sql`select ${sql.raw(key)} from ${sql.table(table)} where source > '' and ${sql.ref(age)} < ${before}`;
    const query = db
      .updateTable(table as keyof typeof SOURCED)
      .set({ source: null })
      .where(sql<boolean>`(${sql.raw(key)}) in (${old} limit ${BATCH_SIZE})`);
    await inBatches(async () => (await query.executeTakeFirst()).numUpdatedRows, signal);
  }
}

/** Removes an address's scores and starts from a site, and the boards and rooms that it made and nobody else has used. */
export async function removeSource(db: Database, site: string, source: string): Promise<void> {
  const ofSite = db.selectFrom('boards').select('id').where('site', '=', site);
  const boardsIn = (table: 'starts' | 'scores') =>
    db.selectFrom(table).select('board').where('source', '=', source).where('board', 'in', ofSite);
  // A score keeps its source for longer than its start does.
  const played = boardsIn('starts').union(boardsIn('scores'));
  await inBatches(async () => {
    const { board } = (await played.limit(1).executeTakeFirst()) ?? {};
    if (!board) return 0;
    return db.transaction().execute(async (trx) => {
      await trx.deleteFrom('scores').where('source', '=', source).where('board', '=', board).execute();
      const { numDeletedRows } = await trx
        .deleteFrom('starts')
        .where('source', '=', source)
        .where('board', '=', board)
        .executeTakeFirst();
      await trx
        .updateTable('boards')
        .set((row) => ({ starts: row('starts', '-', Number(numDeletedRows)), version: row('version', '+', 1) }))
        .where('id', '=', board)
        .execute();
      return 1;
    });
  });
  for (const { id } of await ofSite.where('source', '=', source).where('starts', '=', 0).execute())
    await removeBoard(db, id);

  const made = db.selectFrom('rooms').select('id').where('source', '=', source).where('site', '=', site);
  const others = db
    .selectFrom('members')
    .select('room')
    .where('room', 'in', made)
    .where((row) => row.or([row('source', 'is', null), row('source', '!=', source)]));
  for (const { id } of await made.where('id', 'not in', others).execute()) await removeRoom(db, id);
}
