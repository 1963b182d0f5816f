import { type Socket, io } from 'socket.io-client';
import { type Hand, type News, type Refusal, type Requests, VERSION, mayPass } from '../../core/protocol.js';
import { isRefusal, unreachable } from '../../shell/online/server.js';

/** A welcome or a new room may be megabytes long. Any other answer that is late tells of a dead connection. */
const [PATIENCE, LONG_PATIENCE] = [10_000, 60_000];
const LONGEST_RECONNECTION_DELAY = 5000;

export interface LineListener {
  up(): void;
  /** With a refusal that won't pass, it stays down. */
  down(why: Refusal): void;
  news(news: News): void;
}

/** A socket to a puzzle server, which comes back by itself. */
export class Line {
  readonly #socket: Socket;
  #closed = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly server: string,
    token: string,
    private readonly listener: LineListener,
  ) {
    const { origin, pathname } = new URL(`${server}/socket.io/`);
    const socket = (this.#socket = io(origin + VERSION, {
      path: pathname,
      transports: ['websocket'],
      auth: { token },
      forceNew: true,
      autoConnect: false,
      timeout: PATIENCE,
      reconnectionDelay: 500,
      reconnectionDelayMax: LONGEST_RECONNECTION_DELAY,
    }));
    const dropped = (why: Refusal): void => {
      if (this.#closed.signal.aborted) return;
      // The library comes back by itself only from a fault of the network.
      if (!socket.active && mayPass(why)) this.#later(() => socket.connect());
      listener.down(why);
    };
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
    this.#socket.disconnect();
  }

  /** The server won't have the player in the room. Where that may pass, the line is up again in a while. */
  refused(why: Refusal): void {
    if (mayPass(why)) this.#later(() => this.#socket.connected && this.listener.up());
    else this.close();
    this.listener.down(why);
  }

  /** Never rejects: where there is no answer, it gives a refusal that may pass. */
  async ask<Name extends keyof Requests>(name: Name, body: Requests[Name][0]): Promise<Requests[Name][1] | Refusal> {
    const socket = this.#socket;
    const { id } = socket;
    // The library would keep it for the next connection, which is in no room yet.
    if (!socket.connected) return unreachable(this.server);
    try {
      const patience = name === 'enter' || name === 'open' ? LONG_PATIENCE : PATIENCE;
      return (await socket.timeout(patience).emitWithAck(name, body)) as Requests[Name][1] | Refusal;
    } catch {
      if (socket.connected && socket.id === id) this.#reconnect();
      return unreachable(this.server);
    }
  }

  showHand(hand: Hand): void {
    if (this.#socket.connected) this.#socket.emit('hand', hand);
  }

  #reconnect(): void {
    this.#socket.disconnect().connect();
  }

  #later(action: () => unknown): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, LONGEST_RECONNECTION_DELAY * (0.5 + Math.random()));
  }
}
