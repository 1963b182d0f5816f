import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { type Namespace, Server, type Socket } from 'socket.io';
import { MAX_TRANSFER_MS, type News, VERSION } from '../../../src/core/online/protocol.js';
import type { Visitor } from '../caller.js';
import { type Limits, MESSAGE_MARGIN } from '../limits.js';
import { asRefused } from '../log.js';
import { AUTH, read } from '../messages.js';
import type { Rates } from '../rates.js';
import { Refused } from '../refusal.js';
import type { Broadcaster, Client } from '../rooms/audience.js';
import type { Rooms } from '../rooms/rooms.js';
import { randomId, playerOf } from '../ids.js';
import { Connection } from './connection.js';
import { type Gate, otherVersion } from './gate.js';
import { watchHeartbeat } from './heartbeat.js';
import { parser } from './parser.js';

/** Only larger messages are counted in bytes, as the count of messages bounds the rest. */
const SMALL_MESSAGE = 1000;
/** Counting each pointer by itself would be a twentieth of the server's work. */
const COUNTED_TOGETHER = 20;

const OF_PUBLISHED = /^\/p\/([a-z\d-]+)(\/socket\.io\/.*)$/;

type Transport = Socket['conn'];

/** The WebSocket side: who may connect, and how much they may send. */
export class Sockets implements Broadcaster {
  readonly #io: Server;
  readonly #namespace: Namespace;
  /** By address. */
  readonly #counts = new Map<string, number>();
  /** For requests that came to the address of a published puzzle. */
  readonly #slugs = new WeakMap<IncomingMessage, string>();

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
      pingTimeout: MAX_TRANSFER_MS,
      cleanupEmptyChildNamespaces: true,
    });
    // Socket.IO listens at one path.
    http.prependListener('upgrade', (request: IncomingMessage) => {
      const [, slug, rest] = OF_PUBLISHED.exec(request.url!) ?? [];
      if (!slug) return;
      this.#slugs.set(request, slug);
      request.url = rest;
    });
    this.#io.engine.on('connection', (transport: Transport) => this.#guard(transport));
    // This namespace comes first, or the catch-all below would refuse it too.
    this.#namespace = this.#io.of(VERSION);
    for (const other of ['/', /^/]) this.#io.of(other).use((_socket, next) => next(otherVersion()));
  }

  get socketCount(): number {
    return this.#namespace.sockets.size;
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
    namespace.on('connection', (socket) => {
      const caller = () => this.gate.callerOf(socket.request, this.#slugs.get(socket.request));
      new Connection(socket, visitors.get(socket)!, { rooms, rates: this.rates, caller });
    });
  }

  broadcast(room: string, news: News, except: readonly Client[]): void {
    const ids = except.map((client) => (client as Connection).socket.id);
    this.#namespace.to(room).except(ids).emit('news', news);
  }

  stop(): void {
    this.#io.engine.close();
  }

  async #admit({ request, handshake }: Socket): Promise<Visitor> {
    const caller = await this.gate.callerOf(request, this.#slugs.get(request));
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
    watchHeartbeat(transport, end);
  }
}
