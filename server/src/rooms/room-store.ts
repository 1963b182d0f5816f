// The queries of rooms and their rounds.
import { type CompiledQuery, sql } from 'kysely';
import type { Visitor } from '../caller.js';
import { usedNow } from '../database/clock.js';
import type { Database, Row, Tables } from '../database/schema.js';
import { isPublishedSite } from '../published/published.js';
import { Refused } from '../refusal.js';
import type { InitialGame } from '../replays/jobs.js';
import { randomId } from '../ids.js';
import type { Throttle } from '../throttle.js';
import type { StoredDeal } from './deal.js';
import type { CarriedOver, EntryRow, RoundHead } from './round.js';

/** So many rows take a few milliseconds. */
export const PAGE = 500;

export interface RoomHead {
  readonly id: string;
  readonly site: string;
  readonly name: string | null;
  readonly deal: StoredDeal;
  /** The player who made a private one. */
  readonly host: string | null;
}

/** Who may come in. */
export interface Access {
  readonly locked: boolean;
  /** Sources. */
  readonly banned: readonly string[];
}

export const noRoom = (): Refused => new Refused('no-room', 'There is no such room. It may have expired.');

export const headOf = ({ id, site, name, deal, host }: Row<'rooms'>): RoomHead => ({
  id,
  host,
  site,
  name,
  deal: JSON.parse(deal) as StoredDeal,
});

export async function findRoom(db: Database, id: string): Promise<RoomHead | undefined> {
  const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  return row && headOf(row);
}

export async function countRooms(db: Database, site: string): Promise<number> {
  const counted = db.selectFrom('rooms').select(db.fn.countAll<number>().as('count')).where('site', '=', site);
  return (await counted.executeTakeFirstOrThrow()).count;
}

export const newRound = (room: string, number: number, seed = randomId(), assisted = false): Tables['rounds'] => ({
  id: randomId(),
  room,
  number,
  seed: JSON.stringify(seed),
  assisted: Number(assisted),
  carried: null,
});

/** Gives a room the lock, the removals and the given names of the one that it follows. */
async function copyAccess(trx: Database, { id, site }: RoomHead): Promise<void> {
  const former = await trx
    .selectFrom('rooms')
    .select(['id', 'locked', 'banned'])
    .where('site', '=', site)
    .where('name', 'is not', null)
    .where('id', '!=', id)
    .orderBy('opened_at', 'desc')
    .orderBy('added_at', 'desc')
    .executeTakeFirst();
  if (!former) return;
  await trx.updateTable('rooms').set({ locked: former.locked, banned: former.banned }).where('id', '=', id).execute();
  const columns = ['member', 'player', 'name', 'source', 'added_at', 'renamed', 'removed'] as const;
  const members = trx
    .selectFrom('members')
    .select([...columns, sql<string>`cast(${id} as text)`.as('room')])
    .where('room', '=', former.id)
    // A locked room takes those who were in it.
    .$if(!former.locked, (query) => query.where((row) => row.or({ renamed: 1, removed: 1 })));
  await trx
    .insertInto('members')
    .columns([...columns, 'room'])
    .expression(members)
    .execute();
}

/** Makes a room, unless another process just has. A published puzzle's inherits the lock and removals of its last. */
export function createRoom(
  db: Database,
  head: RoomHead & { source: string; puzzle?: string },
  round = newRound(head.id, 0, head.deal.seed),
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { numInsertedOrUpdatedRows } = await trx
      .insertInto('rooms')
      .values({ ...head, deal: JSON.stringify(head.deal), opened_at: usedNow(), added_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) return;
    await trx.insertInto('rounds').values(round).execute();
    if (head.name !== null && isPublishedSite(head.site)) await copyAccess(trx, head);
  });
}

/** Makes a room of a player's game. Nobody has its secret yet, so a long log can be stored a page at a time. */
export async function createRoomFrom(
  db: Database,
  head: RoomHead,
  game: InitialGame,
  { player, source, address }: Visitor,
  throttle: Throttle,
): Promise<void> {
  const round = newRound(head.id, 0, game.seed, game.assisted);
  await createRoom(db, { ...head, source }, round);
  const member = 0;
  const marks = { source, added_at: Date.now(), renamed: 0, removed: 0 };
  await db
    .insertInto('members')
    .values({ room: head.id, member, player, name: '', last_round: 0, ...marks })
    .execute();
  const common = { round: round.id, member, played_at: Date.now(), elapsed: game.elapsed, work: game.work };
  for (let from = 0; from < game.moves.length; from += PAGE) {
    const rows = game.moves
      .slice(from, from + PAGE)
      .map((move, index) => ({ ...common, number: from + index, id: `-${(from + index).toString(36)}`, move }));
    await throttle.run(address, () => db.insertInto('entries').values(rows).execute());
  }
}

/** Notes that a room is in use. In a transaction, whoever else would do so waits until that ends. */
export async function touchRoom(db: Database, id: string): Promise<void> {
  const touched = await db.updateTable('rooms').set({ opened_at: usedNow() }).where('id', '=', id).executeTakeFirst();
  if (!touched.numUpdatedRows) throw noRoom();
}

export async function latestRound(db: Database, room: string): Promise<RoundHead | undefined> {
  const rounds = db.selectFrom('rounds').selectAll().where('room', '=', room);
  const row = await rounds.orderBy('number', 'desc').limit(1).executeTakeFirst();
  if (!row) return undefined;
  const carried = row.carried ? (JSON.parse(row.carried) as CarriedOver) : undefined;
  return { id: row.id, number: row.number, seed: JSON.parse(row.seed) as string, assisted: !!row.assisted, carried };
}

export async function accessOf(db: Database, id: string): Promise<Access> {
  const row = await db.selectFrom('rooms').select(['locked', 'banned']).where('id', '=', id).executeTakeFirst();
  if (!row) throw noRoom();
  return { locked: !!row.locked, banned: JSON.parse(row.banned ?? '[]') as string[] };
}

const entriesQueries = new WeakMap<Database, CompiledQuery<EntryRow>>();

/** It runs before every move, and building a query costs more than running this one. */
export async function readEntries(db: Database, round: string, from: number): Promise<EntryRow[]> {
  let compiled = entriesQueries.get(db);
  if (!compiled) {
    const entries = db.selectFrom('entries').selectAll().where('round', '=', round).where('number', '>=', from);
    entriesQueries.set(db, (compiled = entries.orderBy('number').limit(PAGE).compile()));
  }
  return (await db.executeQuery<EntryRow>({ ...compiled, parameters: [round, from, PAGE] })).rows;
}
