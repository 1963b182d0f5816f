import { canonical } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import type { NewMatch } from '../../core/new-match.js';
import { tidyName } from '../../core/names.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Statistics } from '../../core/statistics.js';
import type { TaskQueue } from '../../core/task-queue.js';
import type { PlayState } from '../controllers/play-state.js';
import type { PuzzleDefinition } from '../definition.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import type { Everyone } from '../online/types.js';
import type { StorageQueue } from './storage-queue.js';
import type { PlaceKeys, ScoreEntry, StoredScore } from './types.js';

/** The key of a puzzle element's score book. It is shared, so that tags from two copies of the pack work together. */
export const SCORE_BOOK = Symbol.for('puzzle-elements.scores');

export interface ScoreQuery {
  /** Only this player's. */
  player?: string;
  /** Across every size and option, not only the present ones. */
  all?: boolean;
  sort?: 'rank' | 'date';
}

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly definition: Pick<PuzzleDefinition<T>, 'game' | 'unranked'>;
  readonly state: Pick<PlayState<T>, 'match' | 'values' | 'terms'>;
  /** The deals that are under way. */
  readonly dealing: Pick<TaskQueue, 'idle'>;
  readonly storage: StorageQueue;
  readonly saves: { readonly keys?: PlaceKeys; gameOf(match: Match<T>): string };
  readonly statistics: () => Promise<Statistics>;
  readonly authorNamedPlayer: () => boolean;
  readonly choosePlayer: (name: string) => void;
  readonly wake: () => void;
  readonly waitFor: (work: Promise<unknown>) => void;
  readonly everyone: () => Everyone | undefined;
}

const byDate = (a: ScoreEntry, b: ScoreEntry): number => Date.parse(b.date) - Date.parse(a.date);
const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
  +a.assisted - +b.assisted || b.score - a.score || a.elapsed - b.elapsed || a.moves - b.moves || byDate(b, a);

/** A puzzle's wins and its best score. It fires `change`. Without storage, they last as long as the tag. */
export class ScoreBook<T extends PuzzleTypes = PuzzleTypes> extends EventTarget {
  /** The highest score on the present board. */
  best = 0;
  /** The id of the game in play, once it has been entered. */
  latest?: string;
  readonly #unstored = new Map<string, StoredScore>();
  /** By place and board. */
  readonly #bests = new Map<string, number>();
  #bestKey = '';
  #savingBest = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    super();
    needs.onNewMatch((deal) => this.#takeUp(deal));
    // Another tab may have entered a win meanwhile.
    whileConnected(host, (signal) =>
      document.addEventListener('visibilitychange', () => document.hidden || this.changed(), { signal }),
    );
  }

  /** Whether games are ranked by their score. */
  get scored(): boolean {
    return !!this.needs.definition.game.scored;
  }

  /** Whether it is a series, which has streaks. */
  get daily(): boolean {
    return !!this.needs.state.terms?.date;
  }

  /** Whether a win may be signed: it may, unless the author named the player. */
  get takesNames(): boolean {
    return !this.needs.authorNamedPlayer();
  }

  /** Whether the game in play has been entered with no name. */
  get asksName(): boolean {
    return !!this.latest && !this.needs.state.values.player;
  }

  /** The ranking of all players, where the tag has a server. */
  get everyone(): Everyone | undefined {
    return this.needs.everyone();
  }

  /** The options of the game in play. */
  get options(): object | undefined {
    return this.needs.state.match?.deal.options;
  }

  /** The same text for all options that are ranked together. */
  boardOf(options?: object): string {
    const ranked = Object.entries(options ?? {}).filter(([name]) => !this.needs.definition.unranked?.includes(name));
    return canonical(Object.fromEntries(ranked));
  }

  /** Has a lazy puzzle dealt, as its options decide which scores are shown. */
  wake(): void {
    this.needs.wake();
  }

  statistics(): Promise<Statistics> {
    return this.needs.statistics();
  }

  /** Signs a win, and the player's later ones. */
  async sign(name: string, id = this.latest): Promise<void> {
    const player = tidyName(name);
    if (!id || !player) return;
    this.needs.choosePlayer(player);
    await this.#update(id, (old) => old && { ...old, player });
  }

  async rows({ player, all, sort }: ScoreQuery = {}): Promise<StoredScore[]> {
    const { dealing, saves, storage } = this.needs;
    await dealing.idle();
    const { keys } = saves;
    const stored = (keys && (await storage.read((store) => store.readScores(keys)))) ?? [];
    const unstored = [...this.#unstored.values()].filter(({ scope }) => scope === (keys?.key ?? ''));
    const board = this.boardOf(this.options);
    return [...stored.filter(({ id }) => !this.#unstored.has(id)), ...unstored]
      .filter((entry) => (all || this.boardOf(entry.options) === board) && (player == null || entry.player === player))
      .sort(sort === 'date' ? byDate : byRank);
  }

  /** The rows that are wins, and not the ends of games that had nothing to win. */
  async wins(): Promise<StoredScore[]> {
    return (await this.rows({ all: true })).filter(({ options }) => !this.needs.definition.game.endless?.(options));
  }

  async clear(): Promise<void> {
    const { dealing, saves, storage, state } = this.needs;
    await dealing.idle();
    const { keys } = saves;
    if (keys) await storage.remove((store) => store.clearScores(keys));
    this.#unstored.clear();
    this.#bests.clear();
    this.latest = undefined;
    this.best = 0;
    if (state.match && !state.match.helped) this.#raiseBest(state.match.score);
    this.changed();
  }

  /** Reads the best score again, if the place or the board has changed. */
  refresh(): void {
    const { saves, storage, state, waitFor } = this.needs;
    const { keys } = saves;
    const { match } = state;
    const board = canonical(this.options);
    const bestKey = `${keys?.key} ${board}`;
    if (!match || bestKey === this.#bestKey) return;
    this.#bestKey = bestKey;
    this.best = 0;
    this.#raiseBest(this.#bests.get(bestKey) ?? 0);
    this.changed();
    if (!this.scored || !keys) return;
    const reading = storage.read((store) => store.readBest(keys, board));
    waitFor(reading.then((stored = 0) => bestKey === this.#bestKey && this.#raiseBest(stored)));
  }

  #takeUp({ match, origin }: NewMatch<T>): void {
    const counts = (): boolean => match.completed || (!!match.ending && !!match.game.endless?.(match.deal.options));
    // Its win was made elsewhere, or has been entered here already.
    const loadedWin = origin === 'loaded' && counts();
    this.latest = origin === 'restored' && counts() && !match.shared ? this.needs.saves.gameOf(match) : undefined;
    this.refresh();
    if (!match.helped && !(origin === 'loaded' && match.assisted)) this.#raiseBest(match.score);
    this.changed();
    if (match.shared) return;
    // With no end, so that a win is still entered where a listener to its last move has dealt again.
    match.subscribe({
      stepped: () => {
        if (!match.helped) this.#noteScore(match.score);
        if (match.continued) this.#updateEntry(match);
      },
      ended: () => counts() && !loadedWin && (match.continued ? this.#updateEntry(match) : this.#enter(match)),
    });
  }

  #noteScore(score: number): void {
    if (score <= this.best) return;
    this.#raiseBest(score);
    const scope = this.needs.saves.keys?.key;
    const [board, bestKey] = [canonical(this.options), this.#bestKey];
    if (!scope || this.#savingBest) return;
    this.#savingBest = true;
    const saving = this.needs.storage.write((store) => {
      this.#savingBest = false;
      return store.raiseBest(scope, board, this.#bests.get(bestKey) ?? 0);
    });
    void saving.then((worked) => worked || (this.#savingBest = false));
  }

  /** Enters a game, once. One that had nothing to win may end again after an undo, and keeps its better end. */
  #enter(match: Match<T>): void {
    const { saves, state, storage } = this.needs;
    const { moves, elapsed, score, assisted, deal } = match;
    const result = { moves, elapsed, score, assisted };
    const [id, scope] = [saves.gameOf(match), saves.keys?.key ?? ''];
    const entry = {
      ...result,
      id,
      scope,
      player: state.values.player ?? '',
      date: new Date().toISOString(),
      options: deal.options,
    };
    if (match === state.match) this.latest = id;
    if (scope) storage.rush((store) => store.rushScore(entry));
    void this.#update(id, (old = entry) => (score > old.score ? { ...old, ...result } : old), entry);
  }

  /** The entry of a game that is played on after the win follows its score. */
  #updateEntry(match: Match<T>): void {
    const { moves, elapsed, score, assisted } = match;
    void this.#update(this.needs.saves.gameOf(match), (old) => old && { ...old, moves, elapsed, score, assisted });
  }

  #raiseBest(score: number): void {
    this.best = Math.max(this.best, score);
    this.#bests.set(this.#bestKey, this.best);
    this.host.requestUpdate();
  }

  async #update(
    id: string,
    change: (old?: StoredScore) => StoredScore | undefined,
    fresh?: StoredScore,
  ): Promise<void> {
    const { saves, storage } = this.needs;
    const entry = change(this.#unstored.get(id) ?? fresh);
    if (entry) this.#unstored.set(id, entry);
    const stored = saves.keys && (await storage.write((store) => store.changeScore(id, (old) => change(old ?? entry))));
    if (stored && this.#unstored.get(id) === entry) this.#unstored.delete(id);
    this.changed();
  }

  /** Tells the tables to read the scores again. */
  changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
