import type { Match } from '../../core/game/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { PuzzleConfig } from '../../core/session/config.js';
import type { BegunDay } from '../../core/session/day-picture.js';
import { dealId } from '../../core/session/helped-deals.js';
import type { NewMatch } from '../../core/session/new-match.js';
import { isSaveOf } from '../../core/session/puzzle-key.js';
import {
  EMPTY_INDEX,
  type SaveIndex,
  type SaveStore,
  type SaveSummary,
  type SavedGame,
} from '../../core/session/saves.js';
import type { Problem } from '../../core/util/errors.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import { GameWriter } from './game-writer.js';
import type { Place } from './place.js';
import type { ResultLog } from './result-log.js';
import type { StorageQueue } from './storage-queue.js';
import { type PlaceKeys, isSeen } from './types.js';

interface Deps<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly persist: () => string;
  readonly place: Pick<Place, 'keys'>;
  readonly storage: StorageQueue;
  readonly results: ResultLog;
  /** An address made absolute, and the other files of its picture. */
  readonly addressesOf: (address: string) => string[];
  readonly viewMemory: () => unknown;
  /** Storage may have something newer than the game in play. */
  readonly sync: () => void;
  /** The game in play was found at another place than the page's address now gives. */
  readonly placeChanged: () => void;
  readonly unreadable: (message: string) => void;
}

/** Saves the game in play, and is the session's way to the saved games. */
export class Autosave<T extends PuzzleTypes> implements SaveStore {
  readonly #gameIds = new WeakMap<Match<T>, string>();
  #writer?: GameWriter<T>;
  #recordBegun?: () => void;
  /** The value of `persist` that the game in play is saved under. */
  #persist?: string;
  /** The place whose index was read last, and the saves there that are known not to open. */
  #indexed?: PlaceKeys;
  #unreadable: readonly string[] = [];

  constructor(
    host: Host,
    private readonly deps: Deps<T>,
  ) {
    deps.onNewMatch((deal) => this.#track(deal));
    whileConnected(host, (signal) => {
      const shownOrHidden = (): void => {
        if (document.hidden) this.#writer?.backUp();
        else if (this.keys) deps.sync();
      };
      // Side by side, a window is used without having been hidden.
      const entered = ({ pointerType }: PointerEvent): unknown =>
        pointerType === 'mouse' && !document.hasFocus() && shownOrHidden();
      host.addEventListener('pointerenter', entered, { signal });
      document.addEventListener('visibilitychange', shownOrHidden, { signal });
      addEventListener('focus', shownOrHidden, { signal });
      // Capturing, so that it comes before the database is suspended.
      addEventListener('pagehide', () => this.#writer?.backUp(), { signal, capture: true });
      signal.addEventListener('abort', () => this.#writer?.flush());
    });
  }

  /** Where the game in play is saved, or would be. */
  get keys(): PlaceKeys | undefined {
    const writer = this.#writer;
    return writer?.played && this.#persist === this.deps.persist() ? writer.keys : this.deps.place.keys;
  }

  get place(): string | undefined {
    return this.keys?.key;
  }

  /** A name that comes late, as after a log-in, takes the game along. Another name is another player's. */
  get carriesOver(): boolean {
    const [before, now] = [this.#persist, this.deps.persist()];
    return before === now ? !!this.#writer?.played : before === 'on' || before === 'off' || now === 'off';
  }

  get unsaved(): boolean {
    return !!this.#writer?.played && this.#writer.dirty;
  }

  /** The id of a match's result. */
  gameOf(match: Match<T>): string {
    return this.#gameIds.get(match)!;
  }

  /** Whether the game in play has moves, or other work such as sorting. */
  get played(): boolean {
    return !!this.#writer?.played;
  }

  viewChanged(isWork: boolean): void {
    if (isWork) this.#begin();
    this.#writer?.viewChanged();
  }

  async readIndex(page: PuzzleConfig): Promise<SaveIndex> {
    const { persist, storage, addressesOf } = this.deps;
    const { keys } = this;
    const writer = this.#writer;
    if (writer && this.#persist !== persist() && (this.carriesOver || !writer.played)) {
      if (writer.played) writer.saveAt(keys);
      this.#persist = persist();
    }
    writer?.flush();
    this.#indexed = keys;
    const stored = keys && (await storage.read((database) => database.openPlace(keys, { page, addressesOf })));
    this.#unreadable = stored?.unreadable ?? [];
    if (!stored) return EMPTY_INDEX;
    const slot = writer?.played && writer.keys?.key === keys.key ? writer.slot : undefined;
    const games = stored.games.map((game): SaveSummary =>
      game.id === slot?.id ? { ...game, inPlay: isSeen(game, slot) ? 'current' : 'stale' } : game,
    );
    return { games, choices: stored.choices ?? {}, helped: stored.helped ?? [] };
  }

  readGame({ id }: SaveSummary): Promise<SavedGame | undefined> {
    const { key } = this.#indexed!;
    return this.deps.storage.read((database) => database.readGame(key, id));
  }

  async readPicture(name: string): Promise<unknown> {
    const keys = this.#indexed;
    return keys && this.deps.storage.read((database) => database.readPicture(keys.key, name));
  }

  readDayPictures(date: string): Promise<BegunDay[]> {
    return this.deps.results.readDayPictures(this.place, date);
  }

  reportUnreadable({ id }: SaveSummary, { message }: Problem): void {
    const { key } = this.#indexed!;
    if (this.#unreadable.includes(id)) return;
    void this.deps.storage.write((database) => database.addToList(key, 'unreadable', id));
    this.deps.unreadable(`A saved game can't be opened, and has been left as it is. ${message}`);
  }

  /** Deletes the saved games of the puzzle in play. */
  async forget(): Promise<void> {
    const { place } = this;
    const writer = this.#writer;
    writer?.stop();
    if (place && writer)
      await this.deps.storage.remove((database) => database.deleteGames(place, isSaveOf(writer.deal.config)));
  }

  /** Deletes every game and choice of the place, and with `results` its scores and statistics too. */
  async erase(results: boolean): Promise<void> {
    const { keys } = this;
    if (results) this.deps.results.forget();
    this.#writer?.stop();
    if (keys) await this.deps.storage.remove((database) => database.erasePlace(keys, results));
  }

  /** The game in play counts as begun, although it may have no move. */
  #begin(): void {
    this.#writer?.workedOn();
    this.#recordBegun?.();
  }

  #track(deal: NewMatch<T>): void {
    const { storage, place, results, viewMemory, sync, persist } = this.deps;
    const { match, config, signal } = deal;
    const before = this.#writer;
    const givenUp = deal.replaces && before && isSaveOf(config)(before.deal.label) ? before : undefined;
    const left = givenUp?.deal.match;
    // A timed solve that is given up is a DNF, also before its first turn.
    if (deal.by === 'player' && left?.deal.options.inspection && left.elapsed && !left.moves) this.#begin();
    this.#persist = persist();
    this.#writer = this.#recordBegun = undefined;
    if (givenUp) givenUp.stop();
    else before?.flush();
    if (match.sandbox || match.shared) return;

    const writer: GameWriter<T> = (this.#writer = new GameWriter(deal, this.#indexed, {
      storage,
      place: () => place.keys,
      viewMemory: () => (this.#writer === writer ? viewMemory() : undefined),
      unsavedResult: (game) => results.unsaved(game),
      resultSaved: (result) => results.markSaved(result),
      outdated: () => this.#writer === writer && sync(),
    }));
    this.#gameIds.set(match, writer.game);
    this.#passOverOthers(writer, givenUp);
    if (this.place !== this.#indexed?.key) this.deps.placeChanged();
    let { continued } = match;
    const changed = (): void => {
      if (continued !== match.continued) writer.markDirty();
      continued = match.continued;
      writer.saveSoon();
    };
    match.subscribe(
      { stepped: (change) => writer.stepped(change), helped: () => this.#saveHelped(deal), changed },
      signal,
    );
    // In this order, so that the backup of a win has its result.
    this.#recordBegun = results.track(deal, writer.game, () => writer.keys?.key);
    match.subscribe({
      ended: () => {
        writer.markDirty();
        writer.backUp();
      },
    });
    writer.flush();
  }

  #saveHelped({ match, config }: NewMatch<T>): void {
    const { place } = this;
    const id = dealId(match, config.puzzle.fixedBy);
    if (place) void this.deps.storage.write((database) => database.addToList(place, 'helped', id));
  }

  /** Once the player has asked for one game of a puzzle, its others are only offered. */
  #passOverOthers(writer: GameWriter<T>, givenUp?: GameWriter<T>): void {
    const { storage } = this.deps;
    const { replaces, saved, by, config } = writer.deal;
    const place = (givenUp?.keys ?? this.keys)?.key;
    if (!place || !(replaces || (saved && by === 'player'))) return;
    // Nobody can give up a game that they have not been shown.
    const isOfPuzzle = storage.readFailed ? () => false : isSaveOf(config);
    void storage.remove((database) =>
      database.passOver(place, isOfPuzzle, { givenUp: givenUp?.slot, chosen: writer.slot?.id }),
    );
  }
}
