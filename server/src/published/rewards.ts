// A campaign's codes. Each goes to one player, who then always gets the same.
import type { Reward } from '../../../src/core/online/protocol.js';
import type { Visitor } from '../caller.js';
import { inChunks } from '../database/batches.js';
import type { Database } from '../database/schema.js';
import { DAY } from '../limits.js';

const CODES_PER_ADDRESS = 30;

export const codesOf = (db: Database, puzzle: string): Promise<{ code: string; given: number }[]> =>
  db.selectFrom('puzzle_codes').select(['code', 'given']).where('puzzle', '=', puzzle).orderBy('position').execute();

/** One that has been given stays, so that it can't be given again by being listed again. */
export async function replaceCodes(trx: Database, puzzle: string, codes: readonly string[]): Promise<void> {
  const ofPuzzle = trx.selectFrom('puzzle_codes').selectAll().where('puzzle', '=', puzzle);
  const stored = await ofPuzzle.orderBy('position').execute();
  const given = new Set(stored.flatMap((row) => (row.given ? row.code : [])));
  const [left, wanted] = [stored.map(({ code }) => code), codes].map((all) => all.filter((code) => !given.has(code)));
  // They go out in the order of the list, so all from its first change on are stored anew.
  let kept = 0;
  while (kept < left.length && left[kept] === wanted[kept]) kept++;
  const next = (stored.at(-1)?.position ?? 0) + 1;
  const unused = trx.deleteFrom('puzzle_codes').where('puzzle', '=', puzzle).where('given', '=', 0);
  for (const some of inChunks(left.slice(kept))) await unused.where('code', 'in', some).execute();
  const rows = wanted.slice(kept).map((code, index) => ({ puzzle, code, position: next + index, given: 0 }));
  for (const some of inChunks(rows))
    await trx
      .insertInto('puzzle_codes')
      .values(some)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

async function takeCode(
  trx: Database,
  { puzzle: published, player, source }: Visitor,
): Promise<Pick<Reward, 'code' | 'noCode'>> {
  const puzzle = published!.row.id;
  const codes = trx.selectFrom('puzzle_codes').select('code').where('puzzle', '=', puzzle);
  if (!(await codes.limit(1).executeTakeFirst())) return {};
  const { code } = (await codes.where('given', '=', 0).orderBy('position').limit(1).executeTakeFirst()) ?? {};
  if (!code || published!.isClosed) return { noCode: 'none-left' };
  const { count } = await trx
    .selectFrom('puzzle_winners')
    .select(trx.fn.count<number>('code').as('count'))
    .where((row) => row.and({ source, puzzle }))
    .where('at', '>', Date.now() - DAY)
    .executeTakeFirstOrThrow();
  if (count >= (published!.definition.reward!.codesPerAddress ?? CODES_PER_ADDRESS)) return { noCode: 'later' };
  await trx
    .updateTable('puzzle_codes')
    .set({ given: 1 })
    .where((row) => row.and({ puzzle, code }))
    .execute();
  await trx
    .updateTable('puzzle_winners')
    .set({ code, source, at: Date.now() })
    .where((row) => row.and({ puzzle, player }))
    .execute();
  return { code };
}

/** The reward of a player who has just `won`, or has won before. One who got no code then gets one if they can now. */
export async function rewardFor(db: Database, visitor: Visitor, won = false): Promise<Reward | undefined> {
  const { player, source } = visitor;
  const settings = visitor.puzzle?.definition.reward;
  if (!settings) return undefined;
  const puzzle = visitor.puzzle.row.id;
  const winnerIn = (from: Database) =>
    from
      .selectFrom('puzzle_winners')
      .select('code')
      .where((row) => row.and({ puzzle, player }))
      .executeTakeFirst();
  const known = await winnerIn(db);
  if (!known && !won) return undefined;
  const give = async (trx: Database): Promise<Pick<Reward, 'code' | 'noCode'>> => {
    // This update changes nothing, but locks the puzzle's row, so two processes can't give out one code.
    await trx
      .updateTable('puzzle_published')
      .set((row) => ({ edited_at: row.ref('edited_at') }))
      .where('id', '=', puzzle)
      .execute();
    const winner = await winnerIn(trx);
    if (!winner) await trx.insertInto('puzzle_winners').values({ puzzle, player, source, at: Date.now() }).execute();
    return winner?.code ? { code: winner.code } : takeCode(trx, visitor);
  };
  const { code, noCode } = known?.code ? { code: known.code, noCode: undefined } : await db.transaction().execute(give);
  if (noCode) return { noCode, message: noCode === 'none-left' ? settings.noneLeft : undefined };
  return { message: settings.message, link: settings.link, code };
}
