import type { GameTypes } from '../../core/game.js';
import type { Change, Match } from '../../core/match.js';
import type { GameLabel, NewMatch } from '../../core/new-match.js';
import { freshText } from '../../core/random.js';
import { recordHead } from '../../core/record.js';
import { dropCopy, leaveCopy } from './stopgap.js';
import type { StorageQueue, Store } from './storage-queue.js';
import type { Found } from './store/holdings.js';
import type { GameFacts, PlaceKeys, Slot, Snapshot } from './types.js';

/** A move is written this much later, so that it is seen to land first, and a burst is written once. */
const DELAY = 60;

interface Needs {
  readonly storage: StorageQueue;
  readonly place: () => PlaceKeys | undefined;
  /** The player's own picture. */
  readonly file?: Blob;
  readonly viewMemory: () => unknown;
  /** Another tab has gone on with the game, or given it up. */
  readonly outdated: () => void;
}

/** One match, and how much of it is in store. */
export class KeptGame<T extends GameTypes> {
  readonly match: Match<T>;
  readonly label: GameLabel;
  /** Names it in the scores, whichever tab finishes it. */
  readonly game: string;
  /** Where it is kept. That is settled by its first move. */
  keys?: PlaceKeys;
  slot: Slot;
  /** Whether it is worth keeping, and whether the board has changed since it was written. */
  played: boolean;
  moved: boolean;
  #unchanged: number;
  #playedAt: number;
  #viewChanged = false;
  #copyOf?: Found;
  #hastyCopy?: string;
  /** The last revision that was handed to a write, and the next. */
  #revisions = [freshText(), freshText()];
  #timer?: ReturnType<typeof setTimeout>;
  #queued = false;
  /** Set while moves have been handed to a write that a page could still break off. */
  #writing = false;

  constructor(
    { match, label, saved }: NewMatch<T>,
    /** The place that the match was looked for at. */
    lookedAt: PlaceKeys | undefined,
    private readonly needs: Needs,
  ) {
    const found = saved?.game as Found | undefined;
    const own = found && !found.mark ? found : undefined;
    this.match = match;
    this.label = label;
    this.game = found?.game ?? freshText();
    this.slot = { id: own?.id ?? freshText(), revision: own?.revision };
    this.played = !!found || match.moves > 0;
    this.moved = this.played && !own;
    this.keys = found ? lookedAt : this.played ? needs.place() : undefined;
    this.#unchanged = own ? match.history.log.length : 0;
    this.#playedAt = found?.playedAt ?? Date.now();
    this.#copyOf = own ? undefined : found;
  }

  stepped({ kind, step }: Change<T>): void {
    if (kind === 'play') this.#unchanged = Math.min(this.#unchanged, this.match.history.cursor - 1);
    if (step.automatic) return;
    if (step.count && !this.played) this.keepAt(this.needs.place());
    if (this.played && this.keys) this.needs.storage.warmUp();
    this.moved = true;
    this.#playedAt = Date.now();
  }

  /** From now on it is kept at this place. */
  keepAt(keys: PlaceKeys | undefined): void {
    if (keys?.key !== this.keys?.key) this.slot = { id: freshText() };
    this.keys = keys;
    this.played = this.moved = true;
    this.#viewChanged = true;
  }

  viewChanged(): void {
    this.#viewChanged = true;
    this.saveSoon();
  }

  saveSoon(): void {
    if (this.played && this.keys) this.#timer ??= setTimeout(() => this.flush(), DELAY);
  }

  /** Has whatever is waiting written as soon as the work before it is done. */
  flush(): void {
    const waiting = this.#timer !== undefined || this.moved;
    const { keys } = this;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!waiting || !keys || !this.played || this.#queued) return;
    // Now, as by the time of the write its view may have gone.
    const view = this.#takeView();
    this.#queued = true;
    void this.needs.storage
      .write((store) => this.#write(store, keys.key, view), this.moved)
      .then((worked) => {
        if (worked) return;
        this.#queued = false;
        this.#viewChanged = this.moved = true;
        this.#unchanged = 0;
      });
  }

  /** Writes a copy without waiting its turn, as the page may be about to leave. */
  rush(): void {
    const { keys, slot } = this;
    const { storage, file } = this.needs;
    this.moved ||= this.#writing;
    if (!keys || !this.played || !this.moved) return this.flush();
    const id = (this.#hastyCopy ??= freshText());
    const supersedes = { id: slot.id, revisions: [slot.revision, ...this.#revisions] };
    const snapshot = this.#snapshot(freshText(), this.needs.viewMemory());
    storage.rush((store) => store.rushGame(keys.key, id, supersedes, snapshot));
    // Without its picture, a game is of no use.
    if (!storage.unkept && !file) leaveCopy(slot.id, [keys.key, id, supersedes, snapshot]);
    this.flush();
  }

  /** Writes nothing more, until the next move. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.played = false;
    dropCopy(this.slot.id);
  }

  #takeView(): unknown {
    const changed = this.#viewChanged;
    this.#viewChanged = false;
    return changed ? this.needs.viewMemory() : undefined;
  }

  async #write(store: Store, place: string, view: unknown): Promise<void> {
    const { file, outdated } = this.needs;
    const { slot } = this;
    const hastyCopy = this.#hastyCopy;
    this.#queued = false;
    this.#hastyCopy = undefined;
    if (!this.played || place !== this.keys?.key) return;
    if (!this.moved) {
      if (!(await store.touchGame(place, slot, this.#snapshot('', view), hastyCopy))) outdated();
      return;
    }
    if (file && !slot.revision) await store.keepPicture(place, this.match.deal.picture!, file);
    let unchanged = Infinity;
    const take = (): Snapshot => {
      const revision = this.#revisions[1];
      // A transaction that is tried again must write what the first try had taken.
      unchanged = Math.min(unchanged, this.#unchanged);
      this.#revisions = [revision, freshText()];
      this.#unchanged = this.match.history.log.length;
      this.moved = false;
      this.#writing = true;
      return { ...this.#snapshot(revision, view), unchanged };
    };
    const written = await store.writeGame(place, slot, take, hastyCopy).finally(() => {
      this.#writing = false;
      if (!this.#hastyCopy) dropCopy(slot.id);
    });
    if (place === this.keys?.key) this.slot = written;
    if (this.#copyOf) await store.note(this.#copyOf.source, 'copied', this.#copyOf.mark!);
    this.#copyOf = undefined;
    if (written.id !== slot.id) outdated();
  }

  #snapshot(revision: string, view: unknown): Snapshot {
    const { match, game } = this;
    const { puzzle, series, picks } = this.label;
    const { moves, progress, ending, status } = match;
    const canGoOn = ending === 'won' ? match.game.scored : match.canUndo;
    const facts: GameFacts = {
      ...{ game, puzzle, series, picks, moves, progress },
      head: recordHead(match),
      playedAt: this.#playedAt,
      state: ending ? (canGoOn ? 'open-ended' : 'finished') : 'unfinished',
      paused: status === 'paused',
    };
    return { facts, revision, log: match.history.log, unchanged: 0, view };
  }
}
