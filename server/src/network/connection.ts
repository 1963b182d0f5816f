import pLimit from 'p-limit';
import type { Socket } from 'socket.io';
import { isObject } from '../../../src/core/data.js';
import { quote } from '../../../src/core/errors.js';
import type { News, Refusal, Requests } from '../../../src/core/protocol.js';
import { asRefused } from '../log.js';
import { HAND, REQUESTS, read } from '../messages.js';
import type { Rates } from '../rates.js';
import { Refused } from '../refusal.js';
import type { Client } from '../rooms/audience.js';
import type { Room } from '../rooms/room.js';
import type { Rooms, Visitor } from '../rooms/rooms.js';
import { Unparsed } from './parser.js';

/** Requests that wait for an earlier one of the same socket. */
const MOST_WAITING = 20;
/** About the size of an entry. */
const ENTRY_BYTES = 60;
/** So many pieces in one move count as another move. */
const PIECES_TO_A_MOVE = 25;

type Handlers = { [Name in keyof Requests]: (given: unknown) => Promise<Requests[Name][1]> };

const weightOf = (move: unknown): number =>
  1 + (isObject(move) && Array.isArray(move.pieces) ? move.pieces.length / PIECES_TO_A_MOVE : 0);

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
  readonly #inTurn = pLimit(1);
  /** The hand at the end of the line, which a newer one replaces. */
  #waitingHand?: { hand: unknown };
  #room?: Room;

  constructor(
    readonly socket: Socket,
    private readonly visitor: Visitor,
    private readonly rooms: Rooms,
    private readonly rates: Rates,
  ) {
    socket.onAny((name: unknown, ...parts: unknown[]) =>
      name === 'hand' ? this.#takeHand(parts[0]) : void this.#answer(name, parts),
    );
    // Moves that have arrived are still played.
    socket.on('disconnect', () => void this.#inTurn(() => this.#leave()));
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

  dismiss(refusal?: Refusal): void {
    this.#leave();
    if (refusal) this.socket.emit('closed', refusal);
    // A client that is disconnected by name stays away, whereas one that loses its transport tries again.
    else this.socket.conn.close();
  }

  readonly #handlers: Handlers = {
    open: async (given) => {
      return { secret: await this.rooms.open(this.visitor, jsonOf(given)) };
    },
    enter: async (given) => {
      const { room: address, ...request } = read(REQUESTS.enter, given);
      await this.rates.spend('address-megabytes', this.visitor.address);
      const room = await this.rooms.find(this.visitor, address);
      if (room !== this.#room) this.#leave();
      const welcome = await room.enter(this, request);
      this.#room = room;
      await this.rates.charge('address-megabytes', this.visitor.address, welcome.entries.length * ENTRY_BYTES);
      return welcome;
    },
    moves: async (given) => {
      const { round, moves } = read(REQUESTS.moves, given);
      const weight = moves.reduce((sum, { move }) => sum + weightOf(move), 0);
      await this.rates.spend('player-moves', this.player, weight || 1);
      await this.rates.spend('address-replay-seconds', this.visitor.address, 0);
      const { objections, milliseconds } = await this.#entered().play(this, round, moves);
      await this.rates.charge('address-replay-seconds', this.visitor.address, Math.floor(milliseconds));
      return { objections };
    },
    name: async (given) => {
      await this.#entered().rename(this, read(REQUESTS.name, given).name);
      return {};
    },
    next: async (given) => {
      await this.#entered().next(read(REQUESTS.next, given).round);
      return {};
    },
  };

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
    if (this.#inTurn.pendingCount >= MOST_WAITING)
      throw new Refused('busy', 'Wait for the answers to earlier messages.');
    this.#waitingHand = undefined;
    return this.#inTurn(async () => {
      if (name !== 'moves') {
        await this.rates.spend('player-requests', this.player);
        await this.rates.spend('address-requests', this.visitor.address);
      }
      return this.#handlers[name as keyof Requests](given);
    });
  }

  #takeHand(hand: unknown): void {
    if (!this.#inTurn.activeCount && !this.#inTurn.pendingCount) return this.#show(hand);
    if (this.#waitingHand) return void (this.#waitingHand.hand = hand);
    const waiting = (this.#waitingHand = { hand });
    void this.#inTurn(() => {
      if (this.#waitingHand === waiting) this.#waitingHand = undefined;
      this.#show(waiting.hand);
    });
  }

  /** A hand has no answer, so a malformed one is passed over. */
  #show(given: unknown): void {
    const { data } = HAND.safeParse(given);
    if (data) this.#room?.show(this, data);
  }
}
