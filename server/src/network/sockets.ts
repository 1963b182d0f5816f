import type { Server as HttpServer } from 'node:http';
import { type Namespace, Server, type Socket } from 'socket.io';
import { type News, VERSION } from '../../../src/core/protocol.js';
import { type Limits, MESSAGE_MARGIN } from '../limits.js';
import { asRefused } from '../log.js';
import { AUTH, read } from '../messages.js';
import type { Rates } from '../rates.js';
import { Refused } from '../refusal.js';
import type { Client } from '../rooms/audience.js';
import type { Rooms, Visitor } from '../rooms/rooms.js';
import { playerOf, randomId } from '../text.js';
import { Connection } from './connection.js';
import { type Gate, otherVersion } from './gate.js';
import { parser } from './parser.js';

/** Only larger messages are counted in bytes, as the count of messages bounds the rest. */
const SMALL_MESSAGE = 1000;
/** Counting each pointer by itself would be a twentieth of the server's work. */
const COUNTED_TOGETHER = 20;
/** Half a minute of news. A client that doesn't read must not fill the memory. */
const MOST_UNSENT = 600;

type Transport = Socket['conn'];

/** The WebSocket side: who may connect, and how much they may send. */
export class Sockets {
  readonly #io: Server;
  readonly #namespace: Namespace;
  /** By address. */
  readonly #counts = new Map<string, number>();

  constructor(
    http: HttpServer,
    private readonly gate: Gate,
    private readonly limits: Limits,
    private readonly rates: Rates,
  ) {
    this.#io = new Server(http, {
      transports: ['websocket'],
      serveClient: false,
      parser,
      maxHttpBufferSize: limits['record-bytes'] + MESSAGE_MARGIN,
      connectTimeout: 10_000,
      pingInterval: 5000,
      pingTimeout: 15_000,
      cleanupEmptyChildNamespaces: true,
    });
    this.#io.engine.on('connection', (transport: Transport) => this.#guard(transport));
    // First, or the pattern below would give it the same refusal.
    this.#namespace = this.#io.of(VERSION);
    for (const other of ['/', /^/]) this.#io.of(other).use((_socket, next) => next(otherVersion()));
  }

  serve(rooms: Rooms): void {
    const visitors = new WeakMap<Socket, Visitor>();
    const namespace = this.#namespace;
    namespace.use((socket, next) => {
      this.#admit(socket).then(
        (visitor) => {
          visitors.set(socket, visitor);
          next();
        },
        (error) => next(asRefused(error)),
      );
    });
    namespace.on('connection', (socket) => new Connection(socket, visitors.get(socket)!, rooms, this.rates));
  }

  broadcast(room: string, news: News, except: readonly Client[]): void {
    const ids = except.map((client) => (client as Connection).socket.id);
    this.#namespace.to(room).except(ids).emit('news', news);
  }

  stop(): void {
    this.#io.engine.close();
  }

  async #admit({ request, handshake }: Socket): Promise<Visitor> {
    const caller = this.gate.callerOf(request);
    const most = this.limits['address-sockets'];
    if ((this.#counts.get(caller.address) ?? 0) > most)
      throw new Refused('busy', `The limit is ${most} connections from one address (address-sockets).`);
    await this.rates.spend('address-requests', caller.address);
    return { ...caller, player: playerOf(caller.site, read(AUTH, handshake.auth).token) };
  }

  /** Ends a connection that floods the server, or doesn't read. A page that did so by accident comes back. */
  #guard(transport: Transport): void {
    const { rates, limits } = this;
    const address = this.gate.addressOf(transport.request);
    const key = randomId();
    const end = (error?: unknown): void => {
      if (error) asRefused(error);
      transport.close(true);
    };
    const count = (change: number): number => {
      const total = (this.#counts.get(address) ?? 0) + change;
      if (total) this.#counts.set(address, total);
      else this.#counts.delete(address);
      return total;
    };
    transport.once('close', () => count(-1));
    // Those just over the limit stay long enough to be told.
    if (count(1) > limits['address-sockets'] * 2) return end();
    let received = 0;
    transport.on('packet', ({ data = '' }: { data?: string | Buffer }) => {
      if (++received % COUNTED_TOGETHER === 0) rates.spend('socket-messages', key, COUNTED_TOGETHER).catch(end);
      if (data.length > SMALL_MESSAGE) rates.spend('address-megabytes', address, data.length).catch(end);
    });
    let unsent = 0;
    transport.on('packetCreate', () => ++unsent > MOST_UNSENT && end());
    transport.on('flush', () => (unsent = 0));
  }
}
