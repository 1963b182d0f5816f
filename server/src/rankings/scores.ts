// The table of scores: its order, and what reads and removes rows.
import { sql } from 'kysely';
import { RANKING_LENGTH, type RankingRow } from '../../../src/core/online/protocol.js';
import type { Database, Tables } from '../database/schema.js';

export type Score = Tables['scores'];

/** Whether others see a row. One that is `waiting` has a time or a record that an editor has yet to allow. */
export const VISIBILITY = { public: 0, waiting: 1, hidden: 2 };

/** As in a page's own table: the highest score, the shortest time, the fewest moves, and then who came first. */
const RANK_ORDER = ['minus_score', 'elapsed', 'moves', 'won_at', 'id'] as const;
export const RANK_COLUMNS = sql.join(RANK_ORDER.map((column) => sql.ref(column)));

const rankKey = (score: Score): ReturnType<typeof sql.join> => sql.join(RANK_ORDER.map((column) => score[column]));

export const isBetter = (a: Score, b: Score): boolean =>
  (a.minus_score - b.minus_score || a.elapsed - b.elapsed || a.moves - b.moves) < 0;

export const rowOf = (score: Score, rank: number, player?: string): RankingRow => ({
  rank,
  player: score.name,
  elapsed: score.elapsed,
  moves: score.moves,
  score: 0 - score.minus_score,
  date: new Date(score.won_at).toISOString(),
  self: score.player === player,
});

/** A board's rows in order, from the top or from below another. */
export function scoresOn(
  db: Database,
  board: string,
  most = RANKING_LENGTH,
  below?: Score,
  held = VISIBILITY.public,
): Promise<Score[]> {
  return db
    .selectFrom('scores')
    .selectAll()
    .where('board', '=', board)
    .where('held', '=', held)
    .$if(!!below, (query) => query.where(sql<boolean>`(${RANK_COLUMNS}) > (${rankKey(below!)})`))
    .orderBy(RANK_COLUMNS)
    .limit(most)
    .execute();
}

export const scoreOf = (db: Database, board: string, player: string): Promise<Score | undefined> =>
  db.selectFrom('scores').selectAll().where('player', '=', player).where('board', '=', board).executeTakeFirst();

export async function ownRow(db: Database, board: string, player: string): Promise<RankingRow | undefined> {
  const score = await scoreOf(db, board, player);
  if (!score || score.held === VISIBILITY.hidden) return undefined;
  const { ahead } = await db
    .selectFrom('scores')
    .select(db.fn.countAll<number>().as('ahead'))
    .where('board', '=', board)
    .where('held', '=', VISIBILITY.public)
    .where(sql<boolean>`(${RANK_COLUMNS}) < (${rankKey(score)})`)
    .executeTakeFirstOrThrow();
  return { ...rowOf(score, ahead + 1, player), ...(score.held && { waiting: 'time' }) };
}

/** Has the open rankings of a player's boards read again. */
export async function markChanged(db: Database, { player, board }: { player: string; board?: string }): Promise<void> {
  await db
    .updateTable('boards')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where('id', 'in', board ? [board] : db.selectFrom('scores').select('board').where('player', '=', player))
    .execute();
}

/** Drops the rows that a full board has no place for. */
export async function trimBoard(db: Database, board: string, most: number): Promise<void> {
  // Each row has a start, so a board with few of those needn't be gone through.
  const { starts } = await db.selectFrom('boards').select('starts').where('id', '=', board).executeTakeFirstOrThrow();
  if (starts <= most) return;
  const beyond = db.selectFrom('scores').select('id').where('board', '=', board).orderBy('held').orderBy(RANK_COLUMNS);
  await db.deleteFrom('scores').where('id', 'in', beyond.limit(10).offset(most)).execute();
}

/** Removes a player's rows, from one board or all. Their starts stay used, so continuing a game can't restore its row. */
export function removeScores(db: Database, player: string, board?: string): Promise<number> {
  const theirs = { player, ...(board && { board }) };
  return db.transaction().execute(async (trx) => {
    await markChanged(trx, theirs);
    await trx
      .updateTable('starts')
      .set({ log_length: null, log_hash: null })
      .where((row) => row.and(theirs))
      .execute();
    const { numDeletedRows } = await trx
      .deleteFrom('scores')
      .where((row) => row.and(theirs))
      .executeTakeFirst();
    return Number(numDeletedRows);
  });
}
