import { inSlices } from '../../../src/core/data.js';
import type { Result } from '../../../src/core/protocol.js';
import type { Database } from '../database/schema.js';
import { PAGE, type RoomHead, latestRound, namesOf, noRoom, readEntries } from './room-store.js';
import { type EntryRow, Round } from './round.js';

/** The database no longer has what was read from it, as after going back to a backup. */
export class Diverged extends Error {}

function* replayAll(round: Round, rows: readonly EntryRow[]): Generator<void> {
  for (const row of rows) yield round.replay(row);
}

/** Brings a round up to the stored log, in short tasks. */
export async function catchUp(db: Database, round: Round): Promise<void> {
  for (;;) {
    // The last known entry is read again, to see that it is still there.
    const known = round.entries.at(-1);
    const rows = await readEntries(db, round.head.id, round.entries.length - (known ? 1 : 0));
    if (known && rows[0]?.id !== known[0]) throw new Diverged();
    await inSlices(replayAll(round, known ? rows.slice(1) : rows));
    if (rows.length < PAGE) return;
    await new Promise(setImmediate);
  }
}

/** The room's latest round, read in full, unless that is `known`. */
export async function loadRound(db: Database, room: RoomHead, mostMoves: number, known?: Round): Promise<Round> {
  const head = await latestRound(db, room.id);
  if (!head) throw noRoom();
  if (head.id === known?.head.id) return known;
  const round = new Round(head, room.deal.options, mostMoves);
  await catchUp(db, round);
  return round;
}

export async function resultOf(db: Database, room: string, { credits, elapsed }: Round): Promise<Result> {
  const players = await namesOf(db, room, [...credits.keys()]);
  const counted = players.map((player) => ({ ...player, count: credits.get(player.member)! }));
  return { elapsed, credits: counted.sort((a, b) => b.count - a.count) };
}
