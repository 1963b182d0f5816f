import type { Visitor } from '../caller.js';
import { PRIVATE_ROOM, read } from '../messages.js';
import { checkAddressQuota } from '../moderation/sources.js';
import { checkInitialGame } from '../published/boards.js';
import type { Rates } from '../rates.js';
import { Refused, missing, unavailable } from '../refusal.js';
import type { Replays } from '../replays/replays.js';
import { randomId } from '../ids.js';
import { Throttle } from '../throttle.js';
import { privateRoomId } from './deal.js';
import { findNamedRoom } from './named-room.js';
import { loadRound } from './replica.js';
import { Room, type RoomServices } from './room.js';
import { type RoomHead, countRooms, createRoomFrom, findRoom, noRoom } from './room-store.js';
import type { Round } from './round.js';

const TICK_MS = 500;
const TICKS_TO_A_POLL = 10;
/** An empty room stays in memory for those who are only reloading. */
const IDLE_MS = 30_000;
/** A smaller room counts as this large, so that one address can't take all of `open-rooms` either. */
const MIN_SIZE = 300;

/** Makes and finds rooms, and keeps those that are in use in memory. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room>>();
  /** By room: the address that had it loaded, and its pieces. */
  readonly #loadedFor = new Map<string, { address: string; pieces: number }>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  /** Two throttles, so that storing a long game doesn't delay that address's room loads. */
  readonly #loads = new Throttle();
  readonly #copies = new Throttle();
  #ticks = 0;
  #stopped = false;

  constructor(
    private readonly services: RoomServices,
    private readonly rates: Rates,
    private readonly replays: Replays,
  ) {}

  /** Makes a private room from the JSON of an `open` message, and resolves to its secret. */
  async open(visitor: Visitor, json: string): Promise<string> {
    const { db, limits } = this.services;
    if (json.length > limits['record-bytes'])
      throw new Refused('too-large', `A record can have up to ${limits['record-bytes']} bytes (record-bytes).`);
    await this.rates.spend('address-copied-moves', visitor.address, 0);
    await this.#checkRoomQuota(visitor);
    const game = await this.replays.run(visitor, 'readInitialGame', json, limits['room-moves']);
    if (visitor.puzzle) checkInitialGame(visitor.puzzle, game);
    await this.rates.spend('address-copied-moves', visitor.address, game.moves.length);
    const secret = randomId(16);
    const deal = { options: game.options, difficulty: game.difficulty, about: game.about };
    await createRoomFrom(
      db,
      { id: privateRoomId(secret), site: visitor.site, name: null, deal, host: visitor.player },
      game,
      visitor,
      this.#copies,
    );
    return secret;
  }

  /** The room at an address. A named one is made if need be. */
  async find(visitor: Visitor, address: object): Promise<Room> {
    const { db } = this.services;
    const head = await ('secret' in address
      ? findRoom(db, privateRoomId(read(PRIVATE_ROOM, address).secret))
      : findNamedRoom(db, visitor, address, () => this.#checkRoomQuota(visitor)));
    if (head?.site !== visitor.site) throw noRoom();
    // A published puzzle's named rooms count against no address's quota.
    return this.#opened(head, visitor.puzzle && head.name ? undefined : visitor.address);
  }

  /** For an editor or the projector. */
  async withId(id: string): Promise<Room> {
    const head = await findRoom(this.services.db, id);
    if (!head) throw missing('room');
    return this.#opened(head);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await Promise.all([...this.#open.values()].map((room) => room.stop()));
  }

  #opened(head: RoomHead, address?: string): Room | Promise<Room> {
    const { id } = head;
    const room = this.#open.get(id);
    if (room && !room.closed) return room;
    const loading = this.#loading.get(id) ?? this.#load(head, address).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #checkRoomQuota({ site, address, source, player }: Visitor): Promise<void> {
    // In this order, one player can't use up a school's share, and one address can't fill the memory with players.
    await this.rates.spend('address-rooms', address, 0);
    await this.rates.spend('player-rooms', player);
    await this.rates.spend('address-rooms', address);
    await checkAddressQuota(this.services.db, 'rooms', { site, source }, this.services.limits['address-rooms']);
    const most = this.services.limits['site-rooms'];
    if ((await countRooms(this.services.db, site)) >= most)
      throw new Refused('limit', `${site} has ${most} rooms, which is the limit (site-rooms).`);
  }

  async #load(head: RoomHead, address?: string): Promise<Room> {
    const { db, limits, peers } = this.services;
    if (this.#isFull() || this.#isOverQuota(address)) this.#unloadIdle(Infinity);
    if (this.#isOverQuota(address))
      throw new Refused('busy', 'One address has too many rooms in use (address-open-size).');
    if (this.#isFull()) throw new Refused('busy', 'The server has no space for another room (open-rooms, open-size).');
    const { columns, rows } = head.deal.options;
    if (address) this.#loadedFor.set(head.id, { address, pieces: columns * rows });
    const load = (): Promise<Round> => loadRound(db, head, limits['room-moves']);
    const room = new Room(head, await (address ? this.#loads.run(address, load) : load()), this.services);
    if (this.#stopped) throw unavailable();
    this.#open.set(head.id, room);
    // Entering reads the log again, so nothing is missed between the two.
    await peers.watch(head.id, (notice) => room.onNotice(notice));
    return room;
  }

  #isOverQuota(address?: string): boolean {
    let size = 0;
    for (const [id, loaded] of this.#loadedFor) {
      if (!this.#open.has(id) && !this.#loading.has(id)) this.#loadedFor.delete(id);
      else if (loaded.address === address) size += Math.max(this.#open.get(id)?.size ?? loaded.pieces, MIN_SIZE);
    }
    return size >= this.services.limits['address-open-size'];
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
    this.#unloadIdle(Date.now() - IDLE_MS);
    const tick = this.#ticks++ % TICKS_TO_A_POLL;
    for (const [id, room] of this.#open) {
      room.expireHands();
      // Each has its own moment, so that they don't all ask the database at once.
      if (parseInt(id.slice(0, 4), 16) % TICKS_TO_A_POLL === tick) room.poll();
    }
  }
}
