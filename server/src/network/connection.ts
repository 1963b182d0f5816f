import pLimit from 'p-limit';
import type { Socket } from 'socket.io';
import { isObject } from '../../../src/core/util/data.js';
import { quote } from '../../../src/core/util/errors.js';
import {
  LARGE_MESSAGE_BYTES,
  type News,
  type Refusal,
  type Requests,
  type SentMove,
} from '../../../src/core/online/protocol.js';
import type { Caller, Visitor } from '../caller.js';
import { asRefused } from '../log.js';
import { REQUESTS, read, readHand } from '../messages.js';
import type { Rates } from '../rates.js';
import { Refused } from '../refusal.js';
import type { Client } from '../rooms/audience.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { Unparsed, handJsonOf } from './parser.js';

/** Requests that wait for an earlier one of the same socket. */
const MAX_WAITING = 20;
/** About the size of an entry, and of each piece that it lists. */
const [ENTRY_BYTES, PIECE_BYTES] = [60, 5];
/** So many pieces in one move count as another move. */
const PIECES_TO_A_MOVE = 25;

type Handlers = { [Name in keyof Requests]: (given: unknown) => Promise<Requests[Name][1]> };

interface Deps {
  readonly rooms: Rooms;
  readonly rates: Rates;
  /** Asks again who it is, as a published puzzle may have changed since the socket connected. */
  readonly caller: () => Promise<Caller>;
}

function piecesIn(move: unknown): number {
  const pieces = isObject(move) && (move.pieces ?? move.gather);
  return Array.isArray(pieces) ? pieces.length : 0;
}

const weightOf = (move: unknown): number => 1 + piecesIn(move) / PIECES_TO_A_MOVE;

/** The `open` message as it was sent. */
function jsonOf(given: unknown): string {
  try {
    return given instanceof Unparsed ? given.json : JSON.stringify(['open', given]);
  } catch {
    throw new Refused('malformed', 'The message is nested too deeply.');
  }
}

/** One socket. Its messages are dealt with in the order that they came, so a hand never overtakes a move. */
export class Connection implements Client {
  readonly #queue = pLimit(1);
  /** The hand at the end of the line, which a newer one replaces. */
  #waitingHand?: { hand: string };
  #room?: Room;

  constructor(
    readonly socket: Socket,
    readonly visitor: Visitor,
    private readonly deps: Deps,
  ) {
    const takePacket = (packet: unknown): void => {
      const hand = handJsonOf(packet);
      // Socket.IO hands on a request in the next tick, and the hand must stay behind that.
      if (hand) process.nextTick(this.#takeHand, hand);
    };
    socket.conn.on('data', takePacket);
    socket.onAny((name: unknown, ...parts: unknown[]) => void this.#answer(name, parts));
    socket.on('disconnect', () => {
      socket.conn.off('data', takePacket);
      // Moves that have arrived are still played.
      void this.#queue(() => this.#leave());
    });
  }

  get player(): string {
    return this.visitor.player;
  }

  send(news: News): void {
    this.socket.emit('news', news);
  }

  subscribe(room: string): void {
    void this.socket.join(room);
  }

  evict(refusal?: Refusal): void {
    this.#leave();
    if (refusal) this.socket.emit('closed', refusal);
    // Closes the transport, as after `socket.disconnect()` the client would not reconnect.
    else this.socket.conn.close();
  }

  readonly #handlers: Handlers = {
    open: async (given) => {
      return { secret: await this.deps.rooms.open(await this.#visitorNow(), jsonOf(given)) };
    },
    enter: async (given) => {
      const { room: address, ...request } = read(REQUESTS.enter, given);
      await this.deps.rates.spend('address-megabytes', this.visitor.address);
      const room = await this.deps.rooms.find(await this.#visitorNow(), address);
      if (room !== this.#room) this.#leave();
      const welcome = await room.enter(this, request);
      this.#room = room;
      const bytes = welcome.entries.reduce((sum, [, , move]) => sum + ENTRY_BYTES + piecesIn(move) * PIECE_BYTES, 0);
      await this.deps.rates.charge('address-megabytes', this.visitor.address, bytes);
      if (bytes > LARGE_MESSAGE_BYTES) this.socket.emit('expect', bytes);
      return welcome;
    },
    moves: async (given) => {
      const { round, moves } = read(REQUESTS.moves, given);
      const weight = moves.reduce((sum, { move }) => sum + weightOf(move), 0);
      await this.deps.rates.spend('player-moves', this.player, weight || 1);
      await this.deps.rates.spend('address-replay-seconds', this.visitor.address, 0);
      const refused = await this.#overQuota(moves);
      const allowed = refused.length ? moves.filter((one) => !refused.includes(one)) : moves;
      const { objections, milliseconds } = await this.#entered().play(this, round, allowed);
      await this.deps.rates.charge('address-replay-seconds', this.visitor.address, Math.floor(milliseconds));
      return { objections: [...objections, ...refused.map(({ id }): [string, 'too-many'] => [id, 'too-many'])] };
    },
    name: async (given) => {
      await this.#entered().rename(this, read(REQUESTS.name, given).name);
      return {};
    },
    next: async (given) => {
      await this.#entered().next(read(REQUESTS.next, given).round);
      return {};
    },
    host: async (given) => {
      await this.#hosted().applyHostAction(read(REQUESTS.host, given));
      return {};
    },
    results: async () => ({ csv: await this.#hosted().resultsAsCsv() }),
  };

  async #visitorNow(): Promise<Visitor> {
    return { ...(await this.deps.caller()), player: this.player };
  }

  /** The moves of selections that the player or their address has had too many of. */
  async #overQuota(moves: readonly SentMove[]): Promise<SentMove[]> {
    const { rates } = this.deps;
    const refused: SentMove[] = [];
    for (const sent of moves) {
      const count = piecesIn(sent.move);
      if (count < 2) continue;
      const fits =
        (await rates.trySpend('player-pieces', this.player, count)) &&
        (await rates.trySpend('address-pieces', this.visitor.address, count));
      if (!fits) refused.push(sent);
    }
    return refused;
  }

  #hosted(): Room {
    const room = this.#entered();
    if (room.head.host !== this.player) throw new Refused('not-host', 'Only the host of the room can do that.');
    return room;
  }

  #entered(): Room {
    if (!this.#room) throw new Refused('no-room', 'Enter a room first.');
    return this.#room;
  }

  #leave(): void {
    if (!this.#room) return;
    void this.socket.leave(this.#room.head.id);
    this.#room.leave(this);
    this.#room = undefined;
  }

  async #answer(name: unknown, parts: unknown[]): Promise<void> {
    const reply = parts.at(-1);
    const answer = await this.#handle(name, parts[0]).catch((error) => asRefused(error).data);
    if (typeof reply === 'function') (reply as (answer: object) => void)(answer);
  }

  async #handle(name: unknown, given: unknown): Promise<object> {
    if (typeof name !== 'string' || !Object.hasOwn(this.#handlers, name))
      throw new Refused('malformed', `${quote(name)} is no message that this server knows.`);
    if (given instanceof Unparsed && name !== 'open') throw new Refused('too-large', 'That message is too large.');
    if (this.#queue.pendingCount >= MAX_WAITING) throw new Refused('busy', 'Wait for the answers to earlier messages.');
    this.#waitingHand = undefined;
    return this.#queue(async () => {
      if (name !== 'moves') {
        await this.deps.rates.spend('player-requests', this.player);
        await this.deps.rates.spend('address-requests', this.visitor.address);
      }
      return this.#handlers[name as keyof Requests](given);
    });
  }

  readonly #takeHand = (hand: string): void => {
    if (!this.#queue.activeCount && !this.#queue.pendingCount) return this.#show(hand);
    if (this.#waitingHand) return void (this.#waitingHand.hand = hand);
    const waiting = (this.#waitingHand = { hand });
    void this.#queue(() => {
      if (this.#waitingHand === waiting) this.#waitingHand = undefined;
      this.#show(waiting.hand);
    });
  };

  /** A hand has no answer, so a malformed one is passed over. */
  #show(json: string): void {
    const hand = readHand(json);
    if (hand) this.#room?.updateHand(this, hand);
  }
}
