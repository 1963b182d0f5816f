import type { Problem } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { NewMatch } from '../../core/new-match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { type Holdings, NO_HOLDINGS, type SavedGame, type Shelf, type ShelvedGame } from '../../core/shelf.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import { KeptGame } from './kept-game.js';
import type { Place } from './place.js';
import type { StorageQueue } from './storage-queue.js';
import type { Found } from './store/holdings.js';
import type { PlaceKeys } from './types.js';

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly persist: () => string;
  readonly place: Pick<Place, 'keys'>;
  readonly storage: StorageQueue;
  /** The player's own picture. */
  readonly ownFile: () => Blob | undefined;
  readonly viewMemory: () => unknown;
  /** The shelf may have something newer than the game in play. */
  readonly catchUp: () => void;
  /** The game in play was found at another place than the page's address now gives. */
  readonly placeChanged: () => void;
  readonly unreadable: (message: string) => void;
}

/** Keeps the game in play on the shelf, and is the session's way to the games there. */
export class Autosave<T extends PuzzleTypes> implements Shelf {
  readonly #games = new WeakMap<Match<T>, string>();
  #kept?: KeptGame<T>;
  /** The value of `persist` that the game in play is kept under, and the place that was last looked at. */
  #persist?: string;
  #lookedAt?: PlaceKeys;

  constructor(
    host: Host,
    private readonly needs: Needs<T>,
  ) {
    needs.onNewMatch((deal) => this.#takeUp(deal));
    whileConnected(host, (signal) => {
      const shown = (): void => {
        if (document.hidden) this.#kept?.rush();
        else if (this.keys) needs.catchUp();
      };
      // Side by side, a window is used without having been hidden.
      host.addEventListener(
        'pointerenter',
        ({ pointerType }) => pointerType === 'mouse' && !document.hasFocus() && shown(),
        { signal },
      );
      document.addEventListener('visibilitychange', shown, { signal });
      addEventListener('focus', shown, { signal });
      addEventListener('pagehide', () => this.#kept?.rush(), { signal });
      signal.addEventListener('abort', () => this.#kept?.flush());
    });
  }

  /** Where the game in play is kept, or would be. */
  get keys(): PlaceKeys | undefined {
    const kept = this.#kept;
    return kept?.played && this.#persist === this.needs.persist() ? kept.keys : this.needs.place.keys;
  }

  get place(): string | undefined {
    return this.keys?.key;
  }

  /** A name that comes late, as after a log-in, takes the game along. Another name is another player's. */
  get carriesOver(): boolean {
    const [before, now] = [this.#persist, this.needs.persist()];
    return before === now ? !!this.#kept?.played : before === 'on' || before === 'off' || now === 'off';
  }

  get unsaved(): boolean {
    return !!this.#kept?.played && this.#kept.moved;
  }

  gameOf(match: Match<T>): string {
    return this.#games.get(match)!;
  }

  viewChanged(): void {
    this.#kept?.viewChanged();
  }

  async look(): Promise<Holdings> {
    const { keys } = this;
    const kept = this.#kept;
    if (kept && this.#persist !== this.needs.persist() && (this.carriesOver || !kept.played)) {
      if (kept.played) kept.keepAt(keys);
      this.#persist = this.needs.persist();
    }
    kept?.flush();
    this.#lookedAt = keys;
    if (!keys) return NO_HOLDINGS;
    const slot = () => (kept?.played && kept.keys?.key === keys.key ? kept.slot : undefined);
    return (await this.needs.storage.read((store) => store.look(keys, slot()))) ?? NO_HOLDINGS;
  }

  read(game: ShelvedGame): Promise<SavedGame | undefined> {
    return this.needs.storage.read((store) => store.readGame(game as Found));
  }

  async readPicture(name: string): Promise<unknown> {
    const keys = this.#lookedAt;
    return keys && this.needs.storage.read((store) => store.readPicture(keys, name));
  }

  unreadable(game: ShelvedGame, { message }: Problem): void {
    const key = this.#lookedAt?.key;
    if (!key || (game as Found).complainedOf) return;
    void this.needs.storage.write((store) => store.note(key, 'unreadable', game.id));
    this.needs.unreadable(`A saved game can't be opened, and has been left as it is. ${message}`);
  }

  /** Drops the saved games of the puzzle in play. */
  async forget(): Promise<void> {
    const { keys } = this;
    const kept = this.#kept;
    kept?.flush();
    // After the write, which may be what notes that an older release's game has been copied.
    if (keys && kept)
      await this.needs.storage.remove((store) =>
        store.dropGames(keys.key, ({ puzzle }) => puzzle === kept.label.puzzle),
      );
    if (!kept?.moved) kept?.stop();
  }

  /** Erases every game and choice of the place, and with `outcomes` its statistics too. */
  async erase(outcomes: boolean): Promise<void> {
    const { keys } = this;
    this.#kept?.stop();
    if (keys) await this.needs.storage.remove((store) => store.erase(keys, outcomes));
  }

  #takeUp(deal: NewMatch<T>): void {
    const { storage, place, ownFile, viewMemory, catchUp, persist } = this.needs;
    const { match, signal, label } = deal;
    const before = this.#kept;
    this.#persist = persist();
    this.#kept = undefined;
    if (before && deal.replaces && before.label.puzzle === label.puzzle) before.stop();
    else before?.flush();
    if (match.sandbox || match.shared) return;

    const kept: KeptGame<T> = (this.#kept = new KeptGame(deal, this.#lookedAt, {
      storage,
      place: () => place.keys,
      file: ownFile(),
      viewMemory: () => (this.#kept === kept ? viewMemory() : undefined),
      outdated: () => this.#kept === kept && catchUp(),
    }));
    this.#games.set(match, kept.game);
    this.#makeWay(deal, kept, before);
    if (this.place !== this.#lookedAt?.key) this.needs.placeChanged();
    let { continued } = match;
    match.subscribe(
      {
        stepped: (change) => kept.stepped(change),
        helped: () => this.place && void storage.write((store) => store.note(this.place!, 'helped', label.deal)),
        ended: () => {
          kept.moved = true;
          kept.rush();
        },
        changed: () => {
          kept.moved ||= continued !== match.continued;
          continued = match.continued;
          kept.saveSoon();
        },
      },
      signal,
    );
    kept.flush();
  }

  /** Has the other games of its puzzle stand back for one that the player asked for. */
  #makeWay({ replaces, saved, label, by }: NewMatch<T>, kept: KeptGame<T>, before?: KeptGame<T>): void {
    const { storage } = this.needs;
    const givenUp = replaces && before?.label.puzzle === label.puzzle ? before : undefined;
    const place = (givenUp?.keys ?? this.keys)?.key;
    if (!place || !(replaces || (saved && by === 'player'))) return;
    // Nobody can give up a game that they have not been shown.
    const puzzle = storage.unread ? undefined : label.puzzle;
    void storage.remove((store) => store.giveUp(place, { slot: givenUp?.slot, puzzle, except: kept.slot.id }));
  }
}
