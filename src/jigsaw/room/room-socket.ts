import { type Socket, io } from 'socket.io-client';
import {
  type Hand,
  MAX_TRANSFER_MS,
  type News,
  type Refusal,
  type Requests,
  SILENCE_TIMEOUT_MS,
  VERSION,
  isTemporary,
  transferTime,
} from '../../core/online/protocol.js';
import { isRefusal, unreachable } from '../../shell/online/server.js';

const CONNECT_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 10_000;
const LONGEST_RECONNECTION_DELAY = 5000;

export interface SocketListener {
  up(): void;
  /** With a refusal that won't pass, it stays down. */
  down(why: Refusal): void;
  news(news: News): void;
}

/** A socket to a puzzle server, which comes back by itself. */
export class RoomSocket {
  readonly #socket: Socket;
  #closed = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;
  #silenceTimer?: ReturnType<typeof setTimeout>;
  /** The size of the requests that await an answer. Heartbeats queue behind them. */
  #bytesInFlight = 0;

  constructor(
    private readonly server: string,
    token: string,
    private readonly listener: SocketListener,
  ) {
    const { origin, pathname } = new URL(`${server}/socket.io/`);
    const socket = (this.#socket = io(origin + VERSION, {
      path: pathname,
      transports: ['websocket'],
      auth: { token },
      forceNew: true,
      autoConnect: false,
      timeout: CONNECT_TIMEOUT_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: LONGEST_RECONNECTION_DELAY,
    }));
    const dropped = (why: Refusal): void => {
      if (this.#closed.signal.aborted) return;
      // The library comes back by itself only from a fault of the network.
      if (!socket.active && isTemporary(why)) this.#later(() => socket.connect());
      listener.down(why);
    };
    socket.io.on('open', () => socket.io.engine.on('packet', () => this.#expectTraffic()));
    socket.on('expect', (bytes: number) => this.#expectTraffic(bytes));
    socket.on('connect', () => listener.up());
    socket.on('connect_error', ({ data }: Error & { data?: unknown }) =>
      dropped(isRefusal(data) ? data : unreachable(server)),
    );
    socket.on('disconnect', () => dropped(unreachable(server)));
    socket.on('news', (news: News) => listener.news(news));
    socket.on('closed', (why: Refusal) => this.refused(why));
  }

  open(): void {
    const { signal } = (this.#closed = new AbortController());
    // Without waiting for its turn, which may be seconds away.
    addEventListener('online', () => this.#socket.connected || this.#reconnect(), { signal });
    this.#socket.connect();
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#timer);
    clearTimeout(this.#silenceTimer);
    this.#socket.disconnect();
  }

  /** The server won't have the player in the room. After a temporary refusal, or a lock, it tries again later. */
  refused(why: Refusal): void {
    if (isTemporary(why) || why.refused === 'locked') this.#later(() => this.#socket.connected && this.listener.up());
    else this.close();
    this.listener.down(why);
  }

  /** Never rejects: where there is no answer, it gives a refusal that may pass. */
  async ask<Name extends keyof Requests>(name: Name, body: Requests[Name][0]): Promise<Requests[Name][1] | Refusal> {
    const socket = this.#socket;
    const { id } = socket;
    // The library would keep it for the next connection, which is in no room yet.
    if (!socket.connected) return unreachable(this.server);
    const bytes = JSON.stringify(body).length;
    this.#bytesInFlight += bytes;
    this.#expectTraffic();
    try {
      // These two may take the server long, or have a large answer. Silence still ends the wait.
      const timeout = name === 'enter' || name === 'open' ? MAX_TRANSFER_MS : ANSWER_TIMEOUT_MS + transferTime(bytes);
      return (await socket.timeout(timeout).emitWithAck(name, body)) as Requests[Name][1] | Refusal;
    } catch {
      if (socket.connected && socket.id === id) this.#reconnect();
      return unreachable(this.server);
    } finally {
      this.#bytesInFlight -= bytes;
    }
  }

  showHand(hand: Hand): void {
    if (this.#socket.connected) this.#socket.emit('hand', hand);
  }

  /** Reconnects if nothing comes in time. The server's own heartbeat timeout is too long for that. */
  #expectTraffic(incomingBytes = 0): void {
    clearTimeout(this.#silenceTimer);
    const timeout = SILENCE_TIMEOUT_MS + transferTime(incomingBytes + this.#bytesInFlight);
    this.#silenceTimer = setTimeout(() => this.#socket.connected && this.#reconnect(), timeout);
  }

  #reconnect(): void {
    this.#socket.disconnect().connect();
  }

  #later(action: () => unknown): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, LONGEST_RECONNECTION_DELAY * (0.5 + Math.random()));
  }
}
