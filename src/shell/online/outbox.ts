import { type RankingRow, type Refusal, type Routes, mayPass } from '../../core/protocol.js';
import { TaskQueue } from '../../core/task-queue.js';
import { readAll, write } from './locker.js';
import { isRefusal, post } from './server.js';

/** The wait before a win is sent again doubles from the first of these to the second. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [1000, 60_000];

/** A win on its way to a server. */
export interface Parcel {
  readonly game: string;
  readonly server: string;
  /** Missing where nothing may be stored. */
  readonly place?: string;
  readonly body: Routes['wins'][0];
}

export type Delivery = { own?: RankingRow } | Refusal;

/** Sends wins until the server has taken or refused them, also after a reload. */
export class Outbox {
  readonly #parcels = new Map<string, Parcel>();
  readonly #queue = new TaskQueue();
  readonly #opened = new Set<string>();
  #wait = SHORTEST_WAIT;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly isWanted: () => boolean,
    private readonly tried: (parcel: Parcel, delivery: Delivery) => void,
  ) {}

  get(game: string): Parcel | undefined {
    return this.#parcels.get(game);
  }

  /** Takes the place of the same game's, if that has yet to go. */
  add(parcel: Parcel): Promise<void> {
    const { game, place } = parcel;
    this.#parcels.set(game, parcel);
    if (place) void write(place, [['win', place, game], parcel]);
    return this.send();
  }

  /** Takes up what an earlier visit couldn't send. */
  async open(place: string): Promise<void> {
    if (this.#opened.has(place)) return;
    this.#opened.add(place);
    for (const parcel of await readAll<Parcel>(['win', place]))
      if (!this.#parcels.has(parcel.game)) this.#parcels.set(parcel.game, parcel);
  }

  drop(place: string | undefined): void {
    for (const [game, parcel] of this.#parcels) if (parcel.place === place) this.#parcels.delete(game);
  }

  /** Resolves once each has been tried. */
  send(): Promise<void> {
    return this.#queue.add(async () => {
      clearTimeout(this.#timer);
      for (const parcel of [...this.#parcels.values()]) if (!(await this.#deliver(parcel))) return this.#sendLater();
      this.#wait = SHORTEST_WAIT;
    });
  }

  /** Returns whether the server has had its say. */
  async #deliver(parcel: Parcel): Promise<boolean> {
    const { game, server, place, body } = parcel;
    const delivery = await post(server, 'wins', body);
    const answered = !isRefusal(delivery) || !mayPass(delivery);
    if (answered && this.#parcels.get(game) === parcel) {
      this.#parcels.delete(game);
      if (place) void write(place, [['win', place, game]]);
    }
    this.tried(parcel, delivery);
    return answered;
  }

  #sendLater(): void {
    // Spread out, so that a server that comes back isn't met by everyone at once.
    this.#timer = setTimeout(() => this.isWanted() && void this.send(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
