import { normalized } from '../../../src/core/unicode.js';
import { NAMED_ROOM, PRIVATE_ROOM, read } from '../messages.js';
import type { Caller, Rates } from '../rates.js';
import { Refused, refusing, unavailable } from '../refusal.js';
import type { Replays } from '../replays/replays.js';
import { cleanName, hashOf, randomId } from '../text.js';
import { privateRoomId, readRoomOptions } from './deal.js';
import { loadRound } from './replica.js';
import { Room, type Services } from './room.js';
import { type RoomHead, countRooms, createRoom, createRoomFrom, findRoom, noRoom } from './room-store.js';

const TICK_MILLISECONDS = 500;
const TICKS_TO_A_POLL = 10;
/** An empty room stays in memory for those who are only reloading. */
const IDLE_MILLISECONDS = 30_000;

export interface Visitor extends Caller {
  readonly player: string;
}

/** Makes and finds rooms, and keeps those that are in use in memory. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room>>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MILLISECONDS);
  #ticks = 0;
  #stopped = false;

  constructor(
    private readonly services: Services,
    private readonly rates: Rates,
    private readonly replays: Replays,
  ) {}

  /** Makes a private room from the JSON of an `open` message, and resolves to its secret. */
  async open(visitor: Visitor, json: string): Promise<string> {
    const { db, limits } = this.services;
    if (json.length > limits['record-bytes'])
      throw new Refused('too-large', `A record can have up to ${limits['record-bytes']} bytes (record-bytes).`);
    await this.#allowAnother(visitor);
    const game = await this.replays.run(visitor, 'readOpening', json, limits['room-moves']);
    const secret = randomId(16);
    const deal = { options: game.options, difficulty: game.difficulty, about: game.about };
    await createRoomFrom(db, { id: privateRoomId(secret), site: visitor.site, name: null, deal }, game, visitor.player);
    return secret;
  }

  /** The room at an address. A named one is made if need be. */
  async find(visitor: Visitor, address: object): Promise<Room> {
    const wanted = 'secret' in address ? undefined : readNamed(visitor.site, address);
    const id = wanted?.id ?? privateRoomId(read(PRIVATE_ROOM, address).secret);
    const { db } = this.services;
    let head = await findRoom(db, id);
    if (!head && wanted) {
      await this.#allowAnother(visitor);
      await createRoom(db, wanted);
      head = await findRoom(db, id);
    }
    if (head?.site !== visitor.site) throw noRoom();
    const room = this.#open.get(id);
    if (room && !room.closed) return room;
    const loading = this.#loading.get(id) ?? this.#load(head).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await Promise.all([...this.#open.values()].map((room) => room.stop()));
  }

  async #allowAnother({ site, address, player }: Visitor): Promise<void> {
    // In this order, one player can't use up a school's share, and one address can't fill the memory with players.
    await this.rates.spend('address-rooms', address, 0);
    await this.rates.spend('player-rooms', player);
    await this.rates.spend('address-rooms', address);
    const most = this.services.limits['site-rooms'];
    if ((await countRooms(this.services.db, site)) >= most)
      throw new Refused('limit', `${site} has ${most} rooms, which is the limit (site-rooms).`);
  }

  async #load(head: RoomHead): Promise<Room> {
    const { db, limits, peers } = this.services;
    if (this.#isFull()) this.#unloadIdle(Infinity);
    if (this.#isFull()) throw new Refused('busy', 'The server has no space for another room (open-rooms, open-size).');
    const room = new Room(head, await loadRound(db, head, limits['room-moves']), this.services);
    if (this.#stopped) throw unavailable();
    this.#open.set(head.id, room);
    // Entering reads the log again, so nothing is missed between the two.
    await peers.watch(head.id, (notice) => room.hear(notice));
    return room;
  }

  #isFull(): boolean {
    const { limits } = this.services;
    const size = [...this.#open.values()].reduce((sum, room) => sum + room.size, 0);
    return this.#open.size + this.#loading.size >= limits['open-rooms'] || size >= limits['open-size'];
  }

  #unloadIdle(usedBefore: number): void {
    for (const [id, room] of this.#open) {
      if (this.#loading.has(id) || !(room.closed || (room.isIdle && room.usedAt < usedBefore))) continue;
      room.closed = true;
      this.#open.delete(id);
      this.services.peers.unwatch(id);
    }
  }

  #tick(): void {
    this.#unloadIdle(Date.now() - IDLE_MILLISECONDS);
    const tick = this.#ticks++ % TICKS_TO_A_POLL;
    for (const [id, room] of this.#open) {
      room.expireHands();
      // Each has its own moment, so that they don't all ask the database at once.
      if (parseInt(id.slice(0, 4), 16) % TICKS_TO_A_POLL === tick) room.poll();
    }
  }
}

function readNamed(site: string, address: object): RoomHead {
  const { picture, day, seed, difficulty, about, ...given } = read(NAMED_ROOM, address);
  const options = readRoomOptions(given.options);
  // The seed is tried too, as one that can't deal would make a room that can't be entered.
  const [name] = refusing('malformed', () => [given.name, seed ?? ''].map((text) => normalized(text, 'NFC')));
  const id = hashOf('room', site, { name, options, picture, day, seed });
  return { id, site, name: cleanName(name), deal: { options, difficulty, about, seed } };
}
