// Finds the room that an author has named. Its id hashes one page's exact options and picture. Its key hashes the puzzle,
// and so is the same on every screen.
import { normalized } from '../../../src/core/attributes/unicode.js';
import { canonical, range } from '../../../src/core/util/data.js';
import type { JigsawOptions } from '../../../src/jigsaw/engine/options.js';
import type { Caller } from '../caller.js';
import type { Database } from '../database/schema.js';
import { NAMED_ROOM, read } from '../messages.js';
import { checkedRoom } from '../published/boards.js';
import { refusing } from '../refusal.js';
import { cleanName } from '../text.js';
import { hashOf } from '../ids.js';
import { readRoomOptions } from './deal.js';
import { type RoomHead, createRoom, findRoom, headOf } from './room-store.js';

/** One puzzle may have so many rooms, for files whose shapes are too far apart to share a table. */
const MAX_SHAPES = 4;
const MAX_ROOMS_COMPARED = 200;

const isWithin = (factor: number, a: number, b: number): boolean => Math.max(a / b, b / a) <= factor;
const rulesOf = ({ columns, rows, width, height, ...rules }: JigsawOptions): string => canonical(rules);

/** Whether a page can play on a room's table. The server can't check a key, so this also stops a room from being planted under one. */
const suits = (room: JigsawOptions, page: JigsawOptions): boolean =>
  rulesOf(room) === rulesOf(page) &&
  isWithin(1.5, room.columns * room.rows, page.columns * page.rows) &&
  isWithin(2, room.width / room.height, page.width / page.height);

type Key = { name: string; puzzle?: string; day?: string; seed?: string };

const keysOf = (site: string, { name, puzzle, day, seed }: Key): string[] =>
  puzzle ? range(MAX_SHAPES).map((shape) => hashOf('puzzle', site, { name, puzzle, day, seed, shape })) : [];

/** The id of the room of a puzzle that was opened last, if it has one. */
export async function keyedRoom(db: Database, site: string, key: Key): Promise<string | undefined> {
  const rooms = db.selectFrom('rooms').select('id').where('puzzle', 'in', keysOf(site, key));
  return (await rooms.orderBy('opened_at', 'desc').limit(1).executeTakeFirst())?.id;
}

/** Makes the room if need be, once `checkQuota` has resolved. */
export async function findNamedRoom(
  db: Database,
  { site, source, puzzle: published }: Caller,
  sent: object,
  checkQuota: () => Promise<void>,
): Promise<RoomHead | undefined> {
  const asked = read(NAMED_ROOM, sent);
  const address = published ? checkedRoom(published, { ...asked, options: readRoomOptions(asked.options) }) : asked;
  const { picture, day, seed, difficulty, about, puzzle, aliases = [], ...given } = address;
  const options = readRoomOptions(given.options);
  // The seed is tried too, as one that can't deal would make a room that can't be entered.
  const [name] = refusing('malformed', () => [given.name, seed ?? ''].map((text) => normalized(text, 'NFC')));
  const idOf = (shape: JigsawOptions, file?: string): string =>
    hashOf('room', site, { name, options: shape, picture: file, day, seed });
  const wanted = {
    id: idOf(options, picture),
    site,
    source,
    host: null,
    name: cleanName(name),
    deal: { options, difficulty, about, seed },
  };

  const keys = keysOf(site, { name, puzzle, day, seed });
  const keyed = () =>
    keys.length ? db.selectFrom('rooms').selectAll().where('puzzle', 'in', keys).orderBy('puzzle').execute() : [];
  const suitable = (rows: Parameters<typeof headOf>[0][]): RoomHead[] =>
    rows.map(headOf).filter(({ deal }) => suits(deal.options, options));
  const taken = await keyed();
  const [found] = suitable(taken);
  if (found) return found;

  const key = keys.find((one) => !taken.some((room) => room.puzzle === one));
  if (key) {
    const unkeyed = db
      .selectFrom('rooms')
      .selectAll()
      .where('site', '=', site)
      .where('name', '=', wanted.name)
      .where('puzzle', 'is', null);
    const rooms = suitable(await unkeyed.orderBy('opened_at', 'desc').limit(MAX_ROOMS_COMPARED).execute());
    const older = rooms.find(({ id, deal }) => [picture, ...aliases].some((file) => idOf(deal.options, file) === id));
    if (older) await db.updateTable('rooms').set({ puzzle: key }).where('id', '=', older.id).execute();
    if (older) return older;
  }
  const exact = await findRoom(db, wanted.id);
  if (exact) return exact;
  await checkQuota();
  // The key is unique, so of two processes that make it at once, one finds the other's.
  await createRoom(db, { ...wanted, puzzle: key });
  return suitable(await keyed()).at(0) ?? findRoom(db, wanted.id);
}
