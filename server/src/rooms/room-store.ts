// The queries of rooms, their rounds and their members.
import { setImmediate as pause } from 'node:timers/promises';
import type { Member, Player } from '../../../src/core/protocol.js';
import type { Database, Tables } from '../database/schema.js';
import { Refused } from '../refusal.js';
import type { Opening } from '../replays/jobs.js';
import { randomId } from '../text.js';
import type { StoredDeal } from './deal.js';
import type { EntryRow, RoundHead } from './round.js';

/** So many rows take a few milliseconds. */
export const PAGE = 500;

export interface RoomHead {
  readonly id: string;
  readonly site: string;
  readonly name: string | null;
  readonly deal: StoredDeal;
}

export const noRoom = (): Refused => new Refused('no-room', 'There is no such room. It may have expired.');

export async function findRoom(db: Database, id: string): Promise<RoomHead | undefined> {
  const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  return row && { id, site: row.site, name: row.name, deal: JSON.parse(row.deal) as StoredDeal };
}

export async function countRooms(db: Database, site: string): Promise<number> {
  const counted = db.selectFrom('rooms').select(db.fn.countAll<number>().as('count')).where('site', '=', site);
  return (await counted.executeTakeFirstOrThrow()).count;
}

const newRound = (room: string, number: number, seed = randomId(), assisted = false): Tables['rounds'] => ({
  id: randomId(),
  room,
  number,
  seed: JSON.stringify(seed),
  assisted: Number(assisted),
});

/** Makes a room, unless another process has just made it. */
export function createRoom(db: Database, head: RoomHead, round = newRound(head.id, 0, head.deal.seed)): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { numInsertedOrUpdatedRows } = await trx
      .insertInto('rooms')
      .values({ ...head, deal: JSON.stringify(head.deal), opened_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) await trx.insertInto('rounds').values(round).execute();
  });
}

/** Makes a room of a player's game. Nobody has its secret yet, so a long log can be stored a page at a time. */
export async function createRoomFrom(db: Database, head: RoomHead, game: Opening, player: string): Promise<void> {
  const round = newRound(head.id, 0, game.seed, game.assisted);
  await createRoom(db, head, round);
  const member = await enrol(db, head.id, player, '', Infinity);
  const common = { round: round.id, member, played_at: Date.now(), elapsed: game.elapsed, work: game.work };
  for (let from = 0; from < game.moves.length; from += PAGE) {
    const rows = game.moves
      .slice(from, from + PAGE)
      .map((move, index) => ({ ...common, number: from + index, id: `-${(from + index).toString(36)}`, move }));
    await db.insertInto('entries').values(rows).execute();
    await pause();
  }
}

/** Notes that a room is in use. In a transaction, whoever else would do so waits until that ends. */
export async function touchRoom(db: Database, id: string): Promise<void> {
  const touched = await db.updateTable('rooms').set({ opened_at: Date.now() }).where('id', '=', id).executeTakeFirst();
  if (!touched.numUpdatedRows) throw noRoom();
}

export async function latestRound(db: Database, room: string): Promise<RoundHead | undefined> {
  const rounds = db.selectFrom('rounds').selectAll().where('room', '=', room);
  const row = await rounds.orderBy('number', 'desc').limit(1).executeTakeFirst();
  return row && { id: row.id, number: row.number, seed: JSON.parse(row.seed) as string, assisted: !!row.assisted };
}

/** Starts the round after `won`, unless that has been done. `won` stays, as other processes may not have read its end. */
export async function addRound(db: Database, { id, deal }: RoomHead, won: RoundHead): Promise<void> {
  await db
    .insertInto('rounds')
    .values(newRound(id, won.number + 1, deal.seed))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db.deleteFrom('rounds').where('room', '=', id).where('number', '<', won.number).execute();
}

export function readEntries(db: Database, round: string, from: number): Promise<EntryRow[]> {
  const entries = db.selectFrom('entries').selectAll().where('round', '=', round);
  return entries.where('number', '>=', from).orderBy('number').limit(PAGE).execute();
}

export async function rename(db: Database, room: string, member: Member, name: string): Promise<void> {
  await db.updateTable('members').set({ name }).where('room', '=', room).where('member', '=', member).execute();
}

/** A player's number in a room, which is given to them if they are new. */
export async function enrol(db: Database, room: string, player: string, name: string, most: number): Promise<Member> {
  const members = db.selectFrom('members').select(['member', 'name']).where('room', '=', room);
  const known = await members.where('player', '=', player).executeTakeFirst();
  if (known) {
    if (known.name !== name) await rename(db, room, known.member, name);
    return known.member;
  }
  const member = ((await members.orderBy('member', 'desc').limit(1).executeTakeFirst())?.member ?? -1) + 1;
  if (member >= most)
    throw new Refused('limit', `That room has had ${most} players, which is the limit (room-members).`);
  await db.insertInto('members').values({ room, member, player, name }).execute();
  return member;
}

export async function namesOf(db: Database, room: string, members: readonly Member[]): Promise<Player[]> {
  if (!members.length) return [];
  const named = db.selectFrom('members').select(['member', 'name']).where('room', '=', room);
  return named.where('member', 'in', members).orderBy('member').execute();
}
