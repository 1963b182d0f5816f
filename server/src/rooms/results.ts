// What came of a room's rounds. It outlasts their logs.
import type { Result } from '../../../src/core/online/protocol.js';
import type { RoundResult } from '../../shared/types.js';
import type { Database } from '../database/schema.js';
import type { Round } from './round.js';

const MAX_RESULTS = 200;

export const RESULT_COLUMNS = ['round', 'ended', 'finished', 'seconds', 'name', 'pieces'];

/** As players are shown it: without those who moved pieces but joined none. Hosts get those too. */
export const withoutZeros = (result: Result): Result => ({
  ...result,
  credits: result.credits.filter(({ count }) => count),
});

export async function storeResult(
  db: Database,
  room: string,
  { head, won, idle = 0 }: Round,
  result: Result,
): Promise<void> {
  const json = JSON.stringify(result);
  await db
    .insertInto('puzzle_room_results')
    .values({ round: head.id, room, ended_at: Date.now() - (won ? idle : 0), won: Number(won), result: json })
    .onConflict((conflict) => conflict.column('round').doUpdateSet({ result: json }))
    .execute();
  const latest = db
    .selectFrom('puzzle_room_results')
    .select('round')
    .where('room', '=', room)
    .orderBy('ended_at', 'desc');
  await db
    .deleteFrom('puzzle_room_results')
    .where('room', '=', room)
    .where('round', 'not in', latest.limit(MAX_RESULTS))
    .execute();
}

/** The oldest comes first. */
export async function resultsOf(db: Database, room: string): Promise<RoundResult[]> {
  const rows = await db
    .selectFrom('puzzle_room_results')
    .selectAll()
    .where('room', '=', room)
    .orderBy('ended_at')
    .execute();
  return rows.map(({ result, ended_at, won }) => ({
    ...(JSON.parse(result) as Result),
    endedAt: new Date(ended_at).toISOString(),
    won: !!won,
  }));
}

const storedResults = (db: Database, room: string) =>
  db.selectFrom('puzzle_room_results').select(['result', 'won']).where('room', '=', room);
const winIn = (row?: { result: string; won: number }): Result | undefined =>
  row?.won ? withoutZeros(JSON.parse(row.result) as Result) : undefined;

/** The result of the game that ended last, if that was won. */
export const latestWin = async (db: Database, room: string): Promise<Result | undefined> =>
  winIn(await storedResults(db, room).orderBy('ended_at', 'desc').limit(1).executeTakeFirst());

/** How the game of an earlier round was won. One whose log was shortened has its result under a later round. */
export async function missedResult(db: Database, room: string, round: string): Promise<Result | undefined> {
  const row = await storedResults(db, room).where('round', '=', round).executeTakeFirst();
  return row ? winIn(row) : latestWin(db, room);
}

export const resultRows = (results: readonly RoundResult[]): object[] =>
  results.flatMap(({ credits, elapsed, endedAt, won }, index) =>
    credits.map(({ member, name, count }) => ({
      ...{ round: index + 1, ended: endedAt, finished: won ? 'yes' : 'no', seconds: elapsed / 1000 },
      ...{ name: name || `Guest ${member + 1}`, pieces: count },
    })),
  );
