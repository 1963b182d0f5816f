import type { Match } from '../../core/game/match.js';
import { tidyName } from '../../core/online/names.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { choiceOf } from '../../core/session/config.js';
import { type NewMatch, countsForBest, hasScoreRow } from '../../core/session/new-match.js';
import { eventId, tableId, tableOf } from '../../core/session/puzzle-key.js';
import { type GameResult, type ScoreEntry, type Statistics, statisticsOf } from '../../core/session/results.js';
import { type Solve, solvesOf } from '../../core/session/solves.js';
import { canonical } from '../../core/util/data.js';
import { type Host, whileConnected } from '../host.js';
import type { Everyone } from '../online/types.js';
import type { ResultLog } from './result-log.js';
import type { StorageQueue } from './storage-queue.js';
import type { Services } from '../services.js';

/** The key of a puzzle element's score book, for `<puzzle-scores>`. */
export const SCORE_BOOK = Symbol.for('puzzle-elements.scores');

export interface ScoreQuery {
  /** Only this player's. */
  player?: string;
  /** Across every size and option, not only the present ones. */
  all?: boolean;
  sort?: 'rank' | 'date';
}

/** One size and set of options, whose games are ranked together. */
export interface Table {
  readonly table: string;
  /** Of one of its games. */
  readonly options: object;
  /** The number of pieces, where the author offers it as one of `choices`. */
  readonly pieces?: string;
}

export interface ScoreRow extends ScoreEntry, Omit<Table, 'options'> {
  readonly game: string;
}

interface Deps<T extends PuzzleTypes> extends Pick<Services<T>, 'onNewMatch' | 'state' | 'waitFor'> {
  readonly scored: boolean;
  /** Resolves once no game is being opened. */
  readonly idle: () => Promise<void>;
  readonly storage: StorageQueue;
  readonly results: ResultLog;
  readonly saves: { readonly place?: string; gameOf(match: Match<T>): string };
  readonly authorNamedPlayer: () => boolean;
  readonly choosePlayer: (name: string) => void;
  readonly wake: () => void;
  readonly everyone: () => Everyone | undefined;
}

const byDate = (a: ScoreEntry, b: ScoreEntry): number => Date.parse(b.date) - Date.parse(a.date);
const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
  +a.assisted - +b.assisted || b.score - a.score || a.elapsed - b.elapsed || a.moves - b.moves || byDate(b, a);

/** A puzzle's scores, statistics and best score. It fires `change`. */
export class ScoreBook<T extends PuzzleTypes = PuzzleTypes> extends EventTarget {
  /** The game in play, once it has a row. */
  latest?: string;
  /** The highest scores, by place and options. */
  readonly #bests = new Map<string, number>();
  #bestKey = '';

  constructor(
    private readonly host: Host,
    private readonly deps: Deps<T>,
  ) {
    super();
    deps.onNewMatch((deal) => this.#track(deal));
    // Another tab may have won meanwhile.
    whileConnected(host, (signal) =>
      document.addEventListener('visibilitychange', () => document.hidden || this.changed(), { signal }),
    );
  }

  /** The highest score on the present board. */
  get best(): number {
    return this.#bests.get(this.#bestKey) ?? 0;
  }

  /** Whether games are ranked by their score. */
  get scored(): boolean {
    return this.deps.scored;
  }

  /** Whether it is a series, which has streaks. */
  get daily(): boolean {
    return !!this.deps.state.config?.date;
  }

  /** Whether a win may be signed: it may, unless the author named the player. */
  get takesNames(): boolean {
    return !this.deps.authorNamedPlayer();
  }

  /** The ranking of all players, where the tag has a server. */
  get everyone(): Everyone | undefined {
    return this.deps.everyone();
  }

  /** The table of the game in play. */
  get table(): Table | undefined {
    const { match, config } = this.deps.state;
    if (!match || !config) return undefined;
    const table = tableOf(config, match.deal.options);
    return { table, options: match.deal.options, pieces: config.options ? undefined : this.#pieces(choiceOf(config)) };
  }

  /** Has a lazy puzzle dealt, as its options decide which scores are shown. */
  wake(): void {
    this.deps.wake();
  }

  async results(): Promise<GameResult[]> {
    await this.deps.idle();
    return this.deps.results.read(this.deps.saves.place);
  }

  async statistics(): Promise<Statistics> {
    const results = await this.results();
    const { today } = this.deps.state;
    return statisticsOf(results, this.#comparable(results), { today, solves: this.solvesAmong(results) });
  }

  /** The solves that the game in play is averaged with. Nothing without `inspection`. */
  solvesAmong(results: readonly GameResult[]): Solve[] | undefined {
    const { match } = this.deps.state;
    if (!match?.deal.options.inspection) return undefined;
    return solvesOf(this.#comparable(results), match.ending ? undefined : this.deps.saves.gameOf(match));
  }

  async rows({ player, all, sort }: ScoreQuery = {}): Promise<ScoreRow[]> {
    const results = await this.results();
    const [inPlay, isOfTableInPlay] = [this.table, this.#isOfTableInPlay()];
    const rows = results.flatMap((result): ScoreRow | [] => {
      const { game, score, table = '', choice } = result;
      if (!score || (player != null && score.player !== player)) return [];
      if (isOfTableInPlay(result)) return { ...score, game, table: inPlay!.table, pieces: inPlay!.pieces };
      return all ? { ...score, game, table, pieces: this.#pieces(choice) } : [];
    });
    return rows.sort(sort === 'date' ? byDate : byRank);
  }

  /** Signs a win, and the player's later ones. An empty name takes the signature away. */
  async sign(name: string, game = this.latest): Promise<void> {
    const { choosePlayer, results, saves } = this.deps;
    const player = tidyName(name);
    choosePlayer(player);
    if (game) await results.changeScores(saves.place, game, (row) => ({ ...row, player }));
    this.changed();
  }

  /** Empties the score tables and the best scores. The statistics stay. */
  async clear(): Promise<void> {
    const { idle, saves, storage, results, state } = this.deps;
    await idle();
    const { place } = saves;
    await results.changeScores(place, undefined, () => undefined);
    if (place) await storage.remove((database) => database.clearBests(place));
    this.#bests.clear();
    this.latest = undefined;
    if (state.match && !state.match.helped) this.#raiseBest(state.match.score);
    this.changed();
  }

  /** Reads the best score again, if the place or the board has changed. */
  refresh(): void {
    const { saves, storage, state, waitFor } = this.deps;
    const { place } = saves;
    const options = canonical(state.match?.deal.options);
    const key = `${place} ${options}`;
    if (!state.match || key === this.#bestKey) return;
    this.#bestKey = key;
    this.changed();
    if (!this.scored || !place) return;
    waitFor(
      storage.read((database) => database.readBest(place, options)).then((best = 0) => this.#raiseBest(best, key)),
    );
  }

  /** Reads everything again, after an import. */
  reload(): void {
    this.#bestKey = '';
    this.refresh();
  }

  rowAdded(game: string): void {
    const { state, saves } = this.deps;
    if (state.match && game === saves.gameOf(state.match)) this.latest = game;
    this.changed();
  }

  /** Tells the tables to read the scores again. */
  changed(): void {
    this.dispatchEvent(new Event('change'));
  }

  #pieces(choice?: string): string | undefined {
    return this.deps.state.config?.puzzle.chosenBy === 'pieces' ? choice : undefined;
  }

  /** The results whose times go with those of the game in play: of its table, or for timed solves of any scramble. */
  #comparable(results: readonly GameResult[]): GameResult[] {
    const { match, config } = this.deps.state;
    const event = config && match?.deal.options.inspection ? eventId(config.puzzle, match.deal.options) : undefined;
    const isOfTableInPlay = this.#isOfTableInPlay();
    return results.filter((result) => (event && result.event ? result.event === event : isOfTableInPlay(result)));
  }

  /** A game of the very same grid counts too, whichever attributes led to it. */
  #isOfTableInPlay(): (result: GameResult) => boolean {
    const [inPlay, puzzle] = [this.table, this.deps.state.config?.puzzle];
    if (!inPlay || !puzzle) return () => false;
    const grid = tableId(puzzle, inPlay.options);
    return ({ table, score }) => table === inPlay.table || (!!score && tableId(puzzle, score.options) === grid);
  }

  #track({ match, origin, signal }: NewMatch<T>): void {
    this.latest =
      origin === 'restored' && hasScoreRow(match) && !match.shared ? this.deps.saves.gameOf(match) : undefined;
    this.refresh();
    const raiseBest = (): unknown => countsForBest({ match, origin }) && this.#raiseBest(match.score);
    raiseBest();
    this.changed();
    match.subscribe({ stepped: raiseBest }, signal);
  }

  #raiseBest(score: number, key = this.#bestKey): void {
    if (score <= (this.#bests.get(key) ?? 0)) return;
    this.#bests.set(key, score);
    this.host.requestUpdate();
  }
}
