import type { Problem } from '../../core/errors.js';
import type { Change, Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { freshText } from '../../core/random.js';
import { recordHead } from '../../core/record.js';
import type { NewMatch, SavedGame, Session } from '../../core/session.js';
import type { PlayState } from '../controllers/play-state.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import { dropLink, linkFor } from '../share-link.js';
import { type StoredGame, yieldWhenFrozen } from './database.js';
import { placeOf } from './place.js';
import { dropGame, recallGame, rushGame, setGameAside, storeGame } from './saved-games.js';
import type { StorageQueue } from './storage-queue.js';

interface Home {
  readonly path: string;
  readonly place: string;
  link?: string;
}

/** How much of one match is in store. */
interface Kept<T extends PuzzleTypes> {
  readonly match: Match<T>;
  readonly id: string;
  readonly rules: string;
  readonly file?: Blob;
  key?: string;
  revision?: string;
  /** How many moves at the start of the log are as they were stored. */
  unchanged: number;
  /** Whether it is worth keeping, and whether the board has changed since it was kept. */
  played: boolean;
  moved: boolean;
  queued?: boolean;
}

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly state: Pick<PlayState<T>, 'values' | 'offers'>;
  readonly session: Pick<Session<T, Picture>, 'fingerprint' | 'ownPicture' | 'lookAgain'>;
  readonly storage: StorageQueue;
  readonly fail: (problem: Problem) => void;
}

/** Keeps the game in play in this browser. */
export class Autosave<T extends PuzzleTypes> {
  readonly #ids = new WeakMap<Match<T>, string>();
  #home?: Home;
  #recalled?: StoredGame;
  #kept?: Kept<T>;
  #persist?: string;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    needs.onNewMatch((deal) => this.#takeUp(deal));
    host.addController({ hostUpdate: () => this.#checkPersist() });
    whileConnected(host, (signal) => {
      yieldWhenFrozen(signal);
      // A link that is pasted into the tab which shows this page already doesn't load it again.
      addEventListener('hashchange', () => this.#openLink(), { signal });
    });
  }

  /** Fixed on first use, so that moving the tag or the page's history changes nothing. */
  get home(): Home {
    if (this.#home) return this.#home;
    const place = placeOf(this.host);
    const home = { path: location.pathname, place, link: this.#linkAt(place) };
    return this.host.isConnected ? (this.#home = home) : home;
  }

  /** What the tag's games and scores are stored under, unless `persist` is off. */
  get scope(): string | undefined {
    const { values } = this.needs.state;
    if (values.persist === 'off') return undefined;
    return values.persist === 'on'
      ? `${this.home.place} ${this.home.path}`
      : `${this.host.localName}=${values.persist}`;
  }

  idOf(match: Match<T>): string {
    return this.#ids.get(match)!;
  }

  /** A game from a share link is kept apart, so that it doesn't replace the visitor's own. */
  get #key(): string | undefined {
    const { scope } = this;
    return scope && (this.home.link ? `link ${scope}` : scope);
  }

  async recall(): Promise<SavedGame | undefined> {
    const { link } = this.home;
    const key = this.#key;
    const found = key ? await this.needs.storage.attempt(() => recallGame(key)) : undefined;
    if (!found || found.game.link !== link) return undefined;
    const { game, log, file } = found;
    if (typeof game.rules !== 'string')
      return void this.setAside({ code: 'record', message: 'It is not a saved game.' });
    this.#recalled = game;
    return { rules: game.rules, record: { ...game.head, log }, file };
  }

  setAside({ message }: Problem): void {
    const key = this.#key!;
    void this.needs.storage.attempt(() => setGameAside(key));
    this.needs.fail({ code: 'record', message: `The saved game is damaged, and has been set aside. ${message}` });
  }

  /** Takes up a new match, in place of the one before. */
  #takeUp({ match, origin, signal }: NewMatch<T>): void {
    const before = this.#kept;
    if (before?.played) void this.needs.storage.attempt(async () => before.key && dropGame(before.key, before.id));
    if (before) before.played = false;
    // The linked deal is over, and a reload must bring back this game instead.
    if (origin === 'new' && this.home.link) this.home.link = void dropLink();
    const { fingerprint, ownPicture } = this.needs.session;
    const stored = origin === 'restored' ? this.#recalled : undefined;
    const played = !!stored || match.moves > 0;
    this.#kept = {
      match,
      id: stored?.id ?? freshText(),
      rules: fingerprint!,
      file: ownPicture?.file,
      key: this.#key,
      revision: stored?.revision,
      unchanged: stored ? match.history.log.length : 0,
      played,
      moved: played && !stored,
    };
    this.#ids.set(match, this.#kept.id);
    this.#persist = this.needs.state.values.persist;
    match.subscribe(
      { stepped: (change) => this.#stepped(change), ended: () => this.#saveNow(), changed: () => this.#save() },
      signal,
    );
    this.#save();
  }

  #stepped({ kind, step }: Change<T>): void {
    const kept = this.#kept!;
    if (kind === 'play') kept.unchanged = Math.min(kept.unchanged, kept.match.history.cursor - 1);
    kept.played ||= step.count > 0;
    kept.moved ||= !step.automatic;
  }

  /** Writes the match as soon as the write before is done. */
  #save(): void {
    const kept = this.#kept;
    if (!kept?.played || kept.queued || kept.match.sandbox || !this.#key) return;
    kept.queued = true;
    void this.needs.storage.attempt(async () => {
      const { match, file, unchanged } = kept;
      const { log } = match.history;
      const key = this.#key;
      kept.queued = false;
      if (!key || !kept.played) return;
      const insist = kept.moved || key !== kept.key;
      const base = key === kept.key ? kept.revision : undefined;
      const game = this.#headOf(kept);
      // With no revision until the write is known to have worked, a failed one is followed by a whole one.
      Object.assign(kept, { key, moved: false, unchanged: log.length, revision: undefined });
      if (await storeGame(key, { game, log, base, unchanged, insist, file })) kept.revision = game.revision;
    });
  }

  /** Writes a game that has ended without waiting its turn: the page may be about to leave, on hearing of it. */
  #saveNow(): void {
    const [kept, key] = [this.#kept!, this.#key];
    // `save` follows, and reports any failure.
    if (key) rushGame(key, this.#headOf(kept), kept.match.history.log).catch(() => undefined);
  }

  async forget(): Promise<void> {
    if (this.#kept) this.#kept.played = false;
    const key = this.#key;
    if (key) await this.needs.storage.attempt(() => dropGame(key));
  }

  #headOf({ id, rules, match }: Kept<T>): StoredGame {
    const { link } = this.home;
    return { id, rules, revision: freshText(), link, head: recordHead(match), logLength: match.history.log.length };
  }

  #openLink(): void {
    const link = this.#home && this.#linkAt(this.#home.place);
    if (!link || link === this.home.link) return;
    // The game in play stays in store, under its own key.
    if (this.#kept) this.#kept.played = false;
    this.home.link = link;
    this.needs.session.lookAgain();
  }

  #linkAt(place: string): string | undefined {
    return this.needs.state.offers('share') ? linkFor(place) : undefined;
  }

  /** A name that comes late, as after a log-in, may have a game of its own. */
  #checkPersist(): void {
    const { persist } = this.needs.state.values;
    const match = this.#kept?.match;
    if (!match || persist === this.#persist) return;
    this.#persist = persist;
    if (match.status === 'ready' && !match.moves) this.needs.session.lookAgain();
    else this.#save();
  }
}
