// The three ways to another round: after a win, by a host, and with the same table where a log has grown too long.
import { setImmediate as pause } from 'node:timers/promises';
import { inSlices } from '../../../src/core/util/data.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import type { JigsawMove } from '../../../src/jigsaw/engine/moves.js';
import { isConflict } from '../database/open.js';
import type { Database, Tables } from '../database/schema.js';
import { PAGE, type RoomHead, newRound } from './room-store.js';
import { type CarriedOver, END_OF_LOG, type EntryRow, NOBODY, type Round } from './round.js';
import { playCounted } from './work.js';

/** A player who was away for more of them than this loses the moves that they made meanwhile. */
const MAX_EARLIER_ROUNDS = 50;

/**
 * Resolves to false where another process has added a move or a round first. The old round stays, as other processes may
 * not have read its end.
 */
async function replace(
  db: Database,
  old: Round,
  next: Tables['rounds'],
  more?: (trx: Database) => Promise<void>,
): Promise<boolean> {
  const end = { round: old.head.id, number: old.entries.length, id: '-end', member: NOBODY, move: END_OF_LOG };
  try {
    await db.transaction().execute(async (trx) => {
      if (!old.won)
        await trx
          .insertInto('entries')
          .values({ ...end, played_at: Date.now(), elapsed: old.elapsed, work: 0 })
          .execute();
      await trx.insertInto('rounds').values(next).execute();
      await more?.(trx);
    });
  } catch (error) {
    if (isConflict(error)) return false;
    throw error;
  }
  await db.deleteFrom('rounds').where('room', '=', next.room).where('number', '<', old.head.number).execute();
  return true;
}

export const dealAgain = (db: Database, { id, deal }: RoomHead, old: Round): Promise<boolean> =>
  replace(db, old, newRound(id, old.head.number + 1, deal.seed));

/** Lays a round's table on a new deal. Pieces go by way of the tray, where they can neither snap nor be in the way. */
function* compactedEntries(old: Round, round: string): Generator<void, EntryRow[]> {
  const { board, head, placedBy } = old;
  const fresh = jigsaw.deal(board.options, head.seed);
  const moved = board.order.filter(
    (piece) =>
      board.inTray[piece] ||
      board.x[piece] !== fresh.x[piece] ||
      board.y[piece] !== fresh.y[piece] ||
      board.turn[piece] !== fresh.turn[piece],
  );
  const puts = moved
    .filter((piece) => !board.inTray[piece])
    .map((piece) => ({ piece, ...board.at(piece), rotation: board.turn[piece] * board.pattern.angle }));
  const rows: EntryRow[] = [];
  // The first move also carries the clock, so there has to be one.
  const first: JigsawMove = moved.length ? { stow: moved } : { pieces: [0], dx: 0, dy: 0 };
  for (const move of [first, ...puts]) {
    const { step, work } = playCounted(fresh, move);
    const member = ('piece' in move ? placedBy.get(move.piece) : undefined) ?? NOBODY;
    const times = { played_at: Date.now() - old.idle!, elapsed: old.elapsed, work: work + (rows.at(-1)?.work ?? 0) };
    if (step)
      rows.push({
        round,
        number: rows.length,
        id: `-${rows.length.toString(36)}`,
        member,
        move: JSON.stringify(move),
        ...times,
      });
    yield;
  }
  return rows;
}

/** Carries a game on in a round whose log has one move for each piece that is not where it was dealt. */
export async function compactLog(db: Database, { id }: RoomHead, old: Round): Promise<boolean> {
  const { head } = old;
  const next = newRound(id, head.number + 1, head.seed, head.assisted);
  const rows = await inSlices(compactedEntries(old, next.id));
  const rounds = [...(head.carried?.rounds ?? []), head.id].slice(-MAX_EARLIER_ROUNDS);
  const carried: CarriedOver = { rounds, count: rows.length, joinsBy: [...old.joinsBy] };
  return replace(db, old, { ...next, carried: JSON.stringify(carried) }, async (trx) => {
    for (let from = 0; from < rows.length; from += PAGE) {
      await trx
        .insertInto('entries')
        .values(rows.slice(from, from + PAGE))
        .execute();
      await pause();
    }
    await trx
      .updateTable('members')
      .set({ last_round: next.number })
      .where('room', '=', id)
      .where('last_round', '=', head.number)
      .execute();
  });
}
