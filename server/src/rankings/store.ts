// Storing starts and wins.
import { usedNow } from '../database/clock.js';
import type { Database, Tables } from '../database/schema.js';
import type { Caller } from '../caller.js';
import type { Limits } from '../limits.js';
import { moderationOf } from '../moderation/players.js';
import { checkAddressQuota } from '../moderation/sources.js';
import { Refused } from '../refusal.js';
import type { Win } from '../replays/jobs.js';
import { randomId, hashOf } from '../ids.js';
import type { Board } from './board.js';
import { VISIBILITY, type Score, isBetter, markChanged, scoreOf, trimBoard } from './scores.js';

/** No hand is faster than this. */
const MIN_MS_A_MOVE = 100;
/** Two people may make the same moves, but hardly in the same number of milliseconds. */
const MAX_EQUAL_RECORDS = 3;

export type Start = Tables['starts'];

export const startOf = (db: Database, board: string, deal: string): Promise<Start | undefined> =>
  db.selectFrom('starts').selectAll().where('board', '=', board).where('deal', '=', deal).executeTakeFirst();

export async function changeStart(db: Database, { board, deal }: Start, change: Partial<Start>): Promise<void> {
  await db.updateTable('starts').set(change).where('board', '=', board).where('deal', '=', deal).execute();
}

/** Notes that a board is in use. Whoever else changes it waits from here until this transaction ends. */
export async function lockBoard(trx: Database, id: string): Promise<void> {
  await trx.updateTable('boards').set({ played_at: usedNow() }).where('id', '=', id).execute();
}

export async function addBoard(
  db: Database,
  caller: Caller,
  { id, aliases, site, about }: Board,
  limits: Limits,
): Promise<void> {
  await checkAddressQuota(db, 'boards', caller, limits['address-boards']);
  const most = limits['site-boards'];
  const ofSite = db.selectFrom('boards').where('site', '=', site);
  const { count } = await ofSite.select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  if (count >= most) throw new Refused('limit', `${site} has ${most} boards, which is the limit (site-boards).`);
  const origin = { source: caller.source, added_at: Date.now(), played_at: usedNow() };
  await db
    .insertInto('boards')
    .values({ id, site, about: JSON.stringify(about), starts: 0, mergeable: Number(!aliases), ...origin })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function addStart(
  trx: Database,
  start: Pick<Start, 'board' | 'deal' | 'player' | 'started_at' | 'source'>,
  limits: Limits,
): Promise<void> {
  const [most, share] = [limits['board-starts'], limits['address-starts']];
  const board = await trx
    .updateTable('boards')
    .set((row) => ({ starts: row('starts', '+', 1) }))
    .where('id', '=', start.board)
    .where('starts', '<', most)
    .returning('starts')
    .executeTakeFirst();
  if (!board) throw new Refused('limit', `That board has ${most} starts, which is the limit (board-starts).`);
  const theirs = trx
    .selectFrom('starts')
    .select('deal')
    .where('source', '=', start.source)
    .where('board', '=', start.board);
  if (
    board.starts > share &&
    (await theirs
      .limit(1)
      .offset(share - 1)
      .executeTakeFirst())
  )
    throw new Refused('limit', `One address has ${share} starts on that board, which is the limit (address-starts).`);
  await trx.insertInto('starts').values(start).execute();
}

async function needsReview(
  trx: Database,
  { board, source, fingerprint, elapsed, moves }: Omit<Score, 'held'>,
): Promise<boolean> {
  if (elapsed < moves * MIN_MS_A_MOVE) return true;
  const equal = trx
    .selectFrom('scores')
    .select('id')
    .where((row) => row.and({ source, board, fingerprint }));
  return (await equal.limit(MAX_EQUAL_RECORDS).execute()).length === MAX_EQUAL_RECORDS;
}

/** Uses up a start, and keeps the better of this game and the player's row. A game that goes on keeps its time. */
export async function storeWin(
  trx: Database,
  start: Start,
  win: Win & { name: string; wonAt: number },
  limits: Limits,
): Promise<void> {
  const { board, player, source } = start;
  const elapsed = start.elapsed ?? Math.max(win.wonAt - start.started_at, win.elapsed);
  await changeStart(trx, start, { elapsed, log_length: win.length, log_hash: win.hash });
  const old = await scoreOf(trx, board, player);
  const { hidden, name } = await moderationOf(trx, player, win.name);
  const facts = {
    ...{ id: old?.id ?? randomId(), board, player, source, name: name || (old?.name ?? '') },
    ...{ minus_score: 0 - win.score, elapsed, moves: win.moves, won_at: win.wonAt },
    fingerprint: hashOf(win.hash, win.elapsed),
  };
  // The time of a game that went on after its win covers only some of its moves.
  const timed = { ...facts, elapsed: Math.max(elapsed, win.elapsed) };
  const score = {
    ...facts,
    held: hidden ? VISIBILITY.hidden : (await needsReview(trx, timed)) ? VISIBILITY.waiting : VISIBILITY.public,
  };
  if (old) {
    const kept = isBetter(score, old) || score.held < old.held ? score : { ...old, name: score.name };
    await trx.updateTable('scores').set(kept).where('id', '=', old.id).execute();
  } else {
    await trx.insertInto('scores').values(score).execute();
    await trimBoard(trx, board, limits['board-rows']);
  }
  await markChanged(trx, { player, board });
}
