import { LARGE_MESSAGE_BYTES, type Refusal, type Routes, isTemporary } from '../../core/online/protocol.js';
import { TaskQueue } from '../../core/util/task-queue.js';
import { OUTBOX_PREFIX, keepUntilStored, keysLeftBehind, markStored } from '../storage/unload-backup.js';
import { readAll, write } from './local-store.js';
import { isHealthy, isRefusal, post, tooLargeForProxy } from './server.js';

/** The wait before anything is sent again doubles from the first of these to the second. */
const [MIN_BACKOFF_MS, MAX_BACKOFF_MS] = [1000, 30_000];
const MAX_BLOCKED_TRIES = 4;

interface Envelope {
  readonly game: string;
  readonly server: string;
  /** Missing where nothing may be stored. */
  readonly place?: string;
  /** When it happened, as `Date.now()` gives it. */
  readonly at?: number;
}

export type PendingWin = Envelope & { readonly body: Routes['wins'][0] };
export type PendingStart = Envelope & { readonly body: Omit<Routes['starts'][0], 'ago'> };
export type Pending = PendingWin | PendingStart;

export type Delivery = Routes['wins'][1] | Refusal;

export const isWin = (pending: Pending): pending is PendingWin => 'record' in pending.body;
const kindOf = (pending: Pending): string => (isWin(pending) ? 'win' : 'start');
const idOf = (pending: Pending): string => `${kindOf(pending)} ${pending.game}`;

const backupOf = (pending: Pending): string => OUTBOX_PREFIX + idOf(pending);

const store = (pending: Pending): Promise<boolean> =>
  write(pending.place, [[kindOf(pending), pending.place!, pending.game], pending]);

/** Completes the writes that pages left too soon for. */
async function storeBackups(): Promise<void> {
  for (const key of keysLeftBehind(OUTBOX_PREFIX)) {
    const text = localStorage.getItem(key);
    if (text && (await store(JSON.parse(text) as Pending))) localStorage.removeItem(key);
  }
}

/** Sends all starts and then all wins, the oldest first, until the server has taken or refused them. A reload keeps them. */
export class Outbox {
  readonly #pending = new Map<string, Pending>();
  readonly #queue = new TaskQueue();
  readonly #opened = new Map<string, Promise<void>>();
  readonly #blockedTries = new WeakMap<Pending, number>();
  #wait = MIN_BACKOFF_MS;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly isWanted: () => boolean,
    private readonly onResult: (pending: Pending, delivery: Delivery) => void,
  ) {}

  winOf(game: string): PendingWin | undefined {
    return this.#pending.get(`win ${game}`) as PendingWin | undefined;
  }

  /** Takes the place of the same game's, if that has yet to go. */
  add(pending: Pending): Promise<void> {
    this.#pending.set(idOf(pending), pending);
    if (pending.place) {
      keepUntilStored(backupOf(pending), JSON.stringify(pending));
      void store(pending).then((stored) => stored && markStored(backupOf(pending)));
    }
    return this.send();
  }

  /** Takes up what an earlier visit couldn't send. */
  open(place: string): Promise<void> {
    if (!this.#opened.has(place)) this.#opened.set(place, this.#read(place));
    return this.#opened.get(place)!;
  }

  clear(): void {
    for (const pending of this.#pending.values()) markStored(backupOf(pending));
    this.#pending.clear();
  }

  /** Resolves once each has been tried, or one has failed. */
  send(): Promise<void> {
    return this.#queue.add(async () => {
      clearTimeout(this.#timer);
      const inOrder = [...this.#pending.values()].sort((a, b) => +isWin(a) - +isWin(b) || (a.at ?? 0) - (b.at ?? 0));
      for (const pending of inOrder) if (!(await this.#deliver(pending))) return this.#sendLater();
      this.#wait = MIN_BACKOFF_MS;
    });
  }

  async #read(place: string): Promise<void> {
    await storeBackups().catch(() => undefined);
    for (const pending of (await Promise.all(['start', 'win'].map((kind) => readAll<Pending>([kind, place])))).flat())
      if (!this.#pending.has(idOf(pending))) this.#pending.set(idOf(pending), pending);
  }

  /** Resolves to whether the server accepted it or refused it for good. */
  async #deliver(pending: Pending): Promise<boolean> {
    const { game, server, place, at = Date.now() } = pending;
    const ago = Math.max(0, Date.now() - at);
    let delivery: Delivery = await (isWin(pending)
      ? post(server, 'wins', { ...pending.body, waited: ago })
      : post(server, 'starts', { ...pending.body, ago }));
    if (await this.#isBlocked(pending, delivery)) delivery = tooLargeForProxy(server);
    // A start is kept while its puzzle is unpublished, as that may be back before the win.
    const isUnwon = !isWin(pending) && !this.winOf(game);
    const mayPass = isRefusal(delivery) && (isTemporary(delivery) || (delivery.refused === 'missing' && isUnwon));
    const answered = !mayPass;
    if (answered && this.#pending.get(idOf(pending)) === pending) {
      this.#pending.delete(idOf(pending));
      markStored(backupOf(pending));
      if (place) void write(place, [[kindOf(pending), place, game]]);
    }
    this.onResult(pending, delivery);
    return answered;
  }

  /** A proxy's 413 has no CORS headers, so from another origin it shows only as a large request that always fails. */
  async #isBlocked(win: Pending, delivery: Delivery): Promise<boolean> {
    const failed = isRefusal(delivery) && delivery.refused === 'unavailable';
    const suspect = failed && JSON.stringify(win.body).length > LARGE_MESSAGE_BYTES && (await isHealthy(win.server));
    const tries = suspect ? (this.#blockedTries.get(win) ?? 0) + 1 : 0;
    this.#blockedTries.set(win, tries);
    return tries >= MAX_BLOCKED_TRIES;
  }

  #sendLater(): void {
    // Spread out, so that a server that comes back isn't met by everyone at once.
    this.#timer = setTimeout(() => this.isWanted() && void this.send(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#wait * 2, MAX_BACKOFF_MS);
  }
}
