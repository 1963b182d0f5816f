import { HAND_INTERVAL_MS, type Member, type News, type Refusal } from '../../../src/core/online/protocol.js';
import type { Occupant } from './hands.js';

/** A socket, as a room sees it. */
export interface Client {
  readonly player: string;
  readonly visitor: { readonly source: string };
  send(news: News): void;
  /** From now on it gets what is broadcast to that room. */
  subscribe(room: string): void;
  /** Takes it out of its room. Without a refusal, its connection is ended so that it comes back by itself. */
  evict(refusal?: Refusal): void;
}

export interface Guest extends Occupant {
  readonly client: Client;
  /** The round for which their member number has been reserved. */
  reservedFor?: number;
}

/** The way to the sockets of this process. */
export interface Broadcaster {
  readonly socketCount: number;
  broadcast(room: string, news: News, except: Client[]): void;
}

const [MIN_PAUSE_MS, MAX_PAUSE_MS] = [50, 100];
/** A process asks its pages to send their hands less often where it would get more than this. */
const MAX_HANDS_PER_SECOND = 3000;
const MAX_HAND_INTERVAL_MS = 400;

function handIntervalFor(sockets: number): number | undefined {
  const interval = Math.round((sockets / MAX_HANDS_PER_SECOND) * 1000);
  return interval > HAND_INTERVAL_MS ? Math.min(interval, MAX_HAND_INTERVAL_MS) : undefined;
}

/** The sockets that are in a room through this process, and the pace at which they are told its news. */
export class Audience {
  readonly guests = new Map<Client, Guest>();
  /** How much of the log each was welcomed with. Their first news goes on from there, so it is theirs alone. */
  readonly #newcomers = new Map<Client, number>();
  #timer?: NodeJS.Timeout;
  #dueAt = Infinity;
  #toldAt = 0;

  constructor(
    private readonly room: string,
    private readonly sockets: Broadcaster,
    /** Gives what has happened since it was last asked, if anything has. */
    private readonly takeNews: () => News | undefined,
  ) {}

  get members(): Member[] {
    return [...new Set([...this.guests.values()].map(({ member }) => member))];
  }

  add(guest: Guest, count: number): void {
    this.guests.set(guest.client, guest);
    this.#newcomers.set(guest.client, count);
    guest.client.subscribe(this.room);
  }

  remove(client: Client): void {
    this.guests.delete(client);
    this.#newcomers.delete(client);
  }

  /**
   * A larger room hears less often, as each message goes to more people. On a crowded server, hands wait until they next
   * come, and anything else for one pause at most.
   */
  scheduleBroadcast(ofHands = false): void {
    const pause = Math.min(MIN_PAUSE_MS + this.guests.size * 3, MAX_PAUSE_MS);
    const now = performance.now();
    const paced = this.#toldAt + (handIntervalFor(this.sockets.socketCount) ?? pause);
    const dueAt = ofHands ? paced : Math.min(paced, now + pause);
    if (dueAt >= this.#dueAt) return;
    this.#dueAt = dueAt;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.broadcastNow(), Math.max(0, dueAt - now));
  }

  broadcastNow(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    const happened = this.takeNews();
    if (!happened) return;
    const news = { handInterval: handIntervalFor(this.sockets.socketCount), ...happened };
    this.#toldAt = performance.now();
    const ahead = [...this.#newcomers].filter(([, count]) => count > news.from && news.entries.length);
    this.#newcomers.clear();
    this.sockets.broadcast(
      this.room,
      news,
      ahead.map(([client]) => client),
    );
    for (const [client, from] of ahead) client.send({ ...news, from, entries: news.entries.slice(from - news.from) });
  }
}
