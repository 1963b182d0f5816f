import type { Member, News, Refusal } from '../../../src/core/protocol.js';
import type { Sitter } from './hands.js';

/** A socket, as a room sees it. */
export interface Client {
  readonly player: string;
  send(news: News): void;
  /** From now on it gets what is broadcast to that room. */
  subscribe(room: string): void;
  /** Takes it out of its room. Without a refusal, its connection is ended so that it comes back by itself. */
  dismiss(refusal?: Refusal): void;
}

export interface Guest extends Sitter {
  readonly client: Client;
}

const [SHORTEST_PAUSE, LONGEST_PAUSE] = [50, 100];

/** The sockets that are in a room through this process, and the pace at which they are told its news. */
export class Audience {
  readonly guests = new Map<Client, Guest>();
  /** How much of the log each was welcomed with. Their first news goes on from there, so it is theirs alone. */
  readonly #newcomers = new Map<Client, number>();
  #timer?: NodeJS.Timeout;
  #toldAt = 0;

  constructor(
    private readonly room: string,
    private readonly broadcast: (room: string, news: News, except: Client[]) => void,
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

  /** A larger room hears less often, as each message goes to more people and has more in it. */
  tellSoon(): void {
    if (this.#timer) return;
    const pause = Math.min(SHORTEST_PAUSE + this.guests.size * 3, LONGEST_PAUSE);
    this.#timer = setTimeout(() => this.tellNow(), Math.max(0, this.#toldAt + pause - performance.now()));
  }

  tellNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const news = this.takeNews();
    if (!news) return;
    this.#toldAt = performance.now();
    const ahead = [...this.#newcomers].filter(([, count]) => count > news.from && news.entries.length);
    this.#newcomers.clear();
    this.broadcast(
      this.room,
      news,
      ahead.map(([client]) => client),
    );
    for (const [client, from] of ahead) client.send({ ...news, from, entries: news.entries.slice(from - news.from) });
  }
}
