import type { GameTypes } from '../../core/game/game.js';
import type { Change } from '../../core/game/match.js';
import { randomId } from '../../core/game/random.js';
import { recordHead } from '../../core/records/record.js';
import { type NewMatch, countsForBest } from '../../core/session/new-match.js';
import type { GameResult } from '../../core/session/results.js';
import { canonical } from '../../core/util/data.js';
import type { Database, StorageQueue } from './storage-queue.js';
import type { GameFacts, GameWrite, PlaceKeys, Revision, Slot, StoredGame } from './types.js';
import { dropBackup, writeBackup } from './unload-backup.js';

/** A move is written this much later, so that it is seen to land first, and a burst is written once. */
const SAVE_DELAY_MS = 60;

interface Deps {
  readonly storage: StorageQueue;
  readonly place: () => PlaceKeys | undefined;
  readonly viewMemory: () => unknown;
  /** The part of the game's result that is not in storage yet. */
  readonly unsavedResult: (game: string) => GameResult | undefined;
  readonly resultSaved: (result: GameResult) => void;
  /** Another tab has gone on with the game, or given it up. */
  readonly outdated: () => void;
}

/** Writes one match, with its result, and knows how much of it is in storage. */
export class GameWriter<T extends GameTypes> {
  /** The id of its result. */
  readonly game: string;
  /** Where it is saved. Its first move settles that. */
  keys?: PlaceKeys;
  /** Whether it is worth saving: it has been played, and not given up. */
  played: boolean;
  #id: string;
  #base?: Revision;
  #revision: Revision = { writer: randomId(), version: 0 };
  #savedVersion = 0;
  /** How many moves at the start of the log are as they were last written. */
  #unchanged: number;
  #playedAt: number;
  #best = 0;
  #viewChanged = false;
  #unwrittenView?: unknown;
  #timer?: ReturnType<typeof setTimeout>;
  #queued = false;

  /** `foundAt` is the place whose index the match came from. */
  constructor(
    readonly deal: NewMatch<T>,
    foundAt: PlaceKeys | undefined,
    private readonly deps: Deps,
  ) {
    const stored = deal.saved?.summary as StoredGame | undefined;
    this.game = stored?.game ?? randomId();
    this.#id = stored?.id ?? randomId();
    this.#base = stored?.revision;
    this.#unchanged = stored ? deal.match.history.log.length : 0;
    this.#playedAt = stored?.playedAt ?? Date.now();
    this.played = !!stored;
    if (stored) this.keys = foundAt;
    else if (deal.match.moves) this.saveAt(deps.place());
    // It was found by its picture's address, which may change once the picture has a name.
    if (stored && stored.picture !== deal.label.picture) this.saveSoon();
  }

  /** Whether the board has changed since it was last written. */
  get dirty(): boolean {
    return this.#revision.version > this.#savedVersion;
  }

  get slot(): Slot | undefined {
    return this.keys && { place: this.keys.key, id: this.#id, base: this.#base, revision: this.#revision };
  }

  stepped({ kind, step }: Change<T>): void {
    const { match } = this.deal;
    if (kind === 'play') this.#unchanged = Math.min(this.#unchanged, match.history.cursor - 1);
    if (step.automatic) return;
    if (step.count && !this.played) this.saveAt(this.deps.place());
    if (countsForBest(this.deal)) this.#best = Math.max(this.#best, match.score);
    this.#playedAt = Date.now();
    this.markDirty();
  }

  /** The player has done something that is no counted move, and is still worth saving. */
  workedOn(): void {
    if (!this.played) this.saveAt(this.deps.place());
    this.#playedAt = Date.now();
    this.markDirty();
  }

  markDirty(): void {
    this.#revision = { ...this.#revision, version: this.#revision.version + 1 };
  }

  /** From now on it is saved at this place. */
  saveAt(keys: PlaceKeys | undefined): void {
    if (keys?.key !== this.keys?.key) [this.#id, this.#base] = [randomId(), undefined];
    this.keys = keys;
    this.played = this.#viewChanged = true;
    this.markDirty();
  }

  viewChanged(): void {
    this.#viewChanged = true;
    this.saveSoon();
  }

  saveSoon(): void {
    if (this.played && this.keys) this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Queues a write of whatever is waiting. */
  flush(): void {
    const waiting = this.played && (this.#timer !== undefined || this.dirty);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.keys || !(waiting || this.deps.unsavedResult(this.game))) return;
    // Read now, as the view may have gone by the time of the write.
    if (this.#viewChanged) this.#unwrittenView = this.deps.viewMemory() ?? this.#unwrittenView;
    this.#viewChanged = false;
    if (this.#queued) return;
    this.#queued = true;
    void this.deps.storage
      .write((database) => this.#write(database), this.played && this.dirty)
      .then((worked) => {
        if (worked) return;
        this.#queued = false;
        this.#viewChanged = true;
        this.#unchanged = 0;
      });
  }

  /** Flushes, after leaving a backup for the case that the page goes before the write is done. */
  backUp(): void {
    const { storage, viewMemory } = this.deps;
    const { match } = this.deal;
    // The clock is written once a second, and each reload would give a timed solve the rest of that second for free.
    if (this.played && match.deal.options.inspection && match.nextTick !== undefined) this.markDirty();
    const write = this.#snapshot(viewMemory());
    if (write && (write.result || (write.game && this.dirty))) {
      storage.writeNow((database) => database.putBackup(write));
      if (!storage.writeFailed) writeBackup(write);
    }
    this.flush();
  }

  /** Writes the game no more, until the next move. Its result is still written. */
  stop(): void {
    this.played = false;
    dropBackup(this.#revision.writer);
    this.backUp();
  }

  async #write(database: Database): Promise<void> {
    const { resultSaved, outdated } = this.deps;
    this.#queued = false;
    const write = this.#snapshot(this.#unwrittenView);
    this.#unwrittenView = undefined;
    if (!write || !(write.game ?? write.result)) return;
    if (!this.dirty && !write.result) return (await database.touchGame(write)) ? undefined : outdated();

    const unchanged = this.#unchanged;
    this.#unchanged = this.deal.match.history.log.length;
    const id = await database.writeGame(write, unchanged);
    if (write.result) resultSaved(write.result);
    // It may have been moved to another place meanwhile.
    if (write.id !== this.#id) return;
    if (write.game) [this.#id, this.#base] = [id, write.revision];
    this.#savedVersion = write.revision.version;
    if (!this.dirty) dropBackup(write.revision.writer);
    if (id !== write.id) outdated();
  }

  #snapshot(view: unknown): GameWrite | undefined {
    const { slot, game } = this;
    const { match, label } = this.deal;
    const { moves, progress, ending, status } = match;
    const canGoOn = ending === 'won' ? match.game.scored : match.canUndo;
    const facts: GameFacts = {
      ...label,
      ...{ game, moves, progress, head: recordHead(match), playedAt: this.#playedAt, paused: status === 'paused' },
      state: ending ? (canGoOn ? 'open-ended' : 'finished') : 'unfinished',
    };
    return (
      slot && {
        ...slot,
        game: this.played ? { facts, log: [...match.history.log], view } : undefined,
        result: this.deps.unsavedResult(game),
        best: this.#best ? { options: canonical(match.deal.options), score: this.#best } : undefined,
      }
    );
  }
}
