import { canonical, same } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { TaskQueue } from '../../core/task-queue.js';
import type { PlayState } from '../controllers/play-state.js';
import { type Host, type OnNewMatch, whileConnected } from '../host.js';
import { type ScoreEntry, type StoredScore, committed, transact, transactIfAny } from './database.js';
import type { StorageQueue } from './storage-queue.js';

/** The key of a puzzle element's score book. It is shared, so that tags from two copies of the pack work together. */
export const SCORE_BOOK = Symbol.for('puzzle-elements.scores');

export interface ScoreQuery {
  /** Only this player's. */
  player?: string;
  /** Across every size and option, not only the present ones. */
  all?: boolean;
  sort?: 'rank' | 'date';
}

const LONGEST_NAME = 60;

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  /** Whether games are ranked by their score. */
  readonly scored: boolean;
  readonly state: Pick<PlayState<T>, 'match' | 'values'>;
  /** The deals that are under way. */
  readonly dealing: Pick<TaskQueue, 'idle'>;
  readonly storage: StorageQueue;
  readonly saves: { readonly scope?: string; idOf(match: Match<T>): string };
  readonly authorNamedPlayer: () => boolean;
  readonly choosePlayer: (name: string) => void;
  readonly wake: () => void;
  readonly waitFor: (work: Promise<unknown>) => void;
}

/** A puzzle's wins and its best score. It fires `change`. Without storage, they last as long as the tag. */
export class ScoreBook<T extends PuzzleTypes = PuzzleTypes> extends EventTarget {
  /** The highest score on the present board. */
  best = 0;
  /** The id of the win that this tag has just entered. */
  latest?: string;
  readonly #unstored = new Map<string, StoredScore>();
  readonly #bests = new Map<string, number>();
  #board = '';
  #scope?: string;
  #savingBest = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    super();
    needs.onNewMatch(({ match }) => {
      needs.waitFor(this.#openBoard(match));
      const counts = (): boolean => match.completed || !!match.game.endless?.(match.deal.options);
      // With no end, so that a win is still entered where a listener to its last move has dealt again.
      match.subscribe({
        stepped: () => {
          this.#noteScore(match.score);
          if (match.continued) this.#enter(match);
        },
        ended: () => counts() && this.#enter(match),
      });
    });
    host.addController({
      hostUpdate: () => {
        const { match } = needs.state;
        if (match && needs.saves.scope !== this.#scope) needs.waitFor(this.#openBoard(match));
      },
    });
    // Another tab may have entered a win meanwhile.
    whileConnected(host, (signal) =>
      document.addEventListener('visibilitychange', () => document.hidden || this.#changed(), { signal }),
    );
  }

  get scored(): boolean {
    return this.needs.scored;
  }

  /** Whether the latest win may be signed: it is, unless the author named the player. */
  get asksName(): boolean {
    return !!this.latest && !this.needs.authorNamedPlayer();
  }

  async #openBoard({ deal, score }: Match<T>): Promise<void> {
    const board = (this.#board = canonical(deal.options));
    const scope = (this.#scope = this.needs.saves.scope);
    this.latest = undefined;
    this.best = 0;
    this.#raiseBest(Math.max(score, this.#bests.get(board) ?? 0));
    this.#changed();
    if (!this.scored || !scope) return;
    const stored = await this.needs.storage.attempt(() =>
      transactIfAny(['bests'], ({ store }) => store.get([scope, board])),
    );
    if (board === this.#board) this.#raiseBest(Number(stored) || 0);
  }

  #noteScore(score: number): void {
    if (score <= this.best) return;
    this.#raiseBest(score);
    const { scope } = this.needs.saves;
    const board = this.#board;
    if (!scope || this.#savingBest) return;
    this.#savingBest = true;
    void this.needs.storage.attempt(async () => {
      this.#savingBest = false;
      await transact(['bests'], async ({ store }) =>
        store.put(Math.max(this.#bests.get(board) ?? 0, (await store.get([scope, board])) ?? 0), [scope, board]),
      );
    });
  }

  /** Enters a game, once. One that is played on after the win keeps its entry, which follows its score. */
  #enter(match: Match<T>): void {
    const { saves, state } = this.needs;
    const { moves, elapsed, score, assisted, continued, deal } = match;
    const id = saves.idOf(match);
    const { scope = '' } = saves;
    const result = { moves, elapsed, score, assisted };
    const entry = {
      ...result,
      id,
      scope,
      player: state.values.player ?? '',
      date: new Date().toISOString(),
      options: deal.options,
    };
    if (!continued) this.latest = id;
    if (!continued && scope) {
      // Blindly and at once, as the page may be about to leave. It fails if the game is there, which the update allows for.
      transact(['scores'], (transaction) => committed(transaction, [transaction.store.add(entry)])).catch(
        () => undefined,
      );
    }
    void this.#update(id, (old) => (old ? { ...old, ...(continued && result) } : entry));
  }

  /** Has a lazy puzzle dealt, as its options decide which scores are shown. */
  wake(): void {
    this.needs.wake();
  }

  /** Signs the latest win, and the player's later ones. */
  async sign(name: string): Promise<void> {
    const [id, player] = [this.latest, name.trim().slice(0, LONGEST_NAME)];
    if (!id || !player) return;
    this.latest = undefined;
    this.needs.choosePlayer(player);
    await this.#update(id, (old) => old && { ...old, player });
  }

  async rows({ player, all, sort }: ScoreQuery = {}): Promise<StoredScore[]> {
    await this.needs.dealing.idle();
    const { scope } = this.needs.saves;
    const stored = await this.needs.storage.attempt(async () =>
      scope ? transactIfAny(['scores'], ({ store }) => store.index('scope').getAll(scope)) : [],
    );
    const byDate = (a: ScoreEntry, b: ScoreEntry): number => Date.parse(b.date) - Date.parse(a.date);
    const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
      +a.assisted - +b.assisted || b.score - a.score || a.elapsed - b.elapsed || a.moves - b.moves || byDate(b, a);
    return [...(stored ?? []).filter(({ id }) => !this.#unstored.has(id)), ...this.#unstored.values()]
      .filter(
        (entry) =>
          (all || same(entry.options, this.needs.state.match?.deal.options)) &&
          (player == null || entry.player === player),
      )
      .sort(sort === 'date' ? byDate : byRank);
  }

  async clear(): Promise<void> {
    await this.needs.dealing.idle();
    const { scope } = this.needs.saves;
    await this.needs.storage.attempt(async () => {
      this.#unstored.clear();
      if (!scope) return;
      await transactIfAny(['scores', 'bests'], async (transaction) => {
        const scores = transaction.objectStore('scores');
        await Promise.all((await scores.index('scope').getAllKeys(scope)).map((id) => scores.delete(id)));
        await transaction.objectStore('bests').delete(IDBKeyRange.bound([scope], [scope, []]));
      });
    });
    this.#bests.clear();
    this.latest = undefined;
    this.best = 0;
    this.#raiseBest(this.needs.state.match?.score ?? 0);
    this.#changed();
  }

  #raiseBest(score: number): void {
    this.#bests.set(this.#board, (this.best = Math.max(this.best, score)));
    this.host.requestUpdate();
  }

  async #update(id: string, change: (old?: StoredScore) => StoredScore | undefined): Promise<void> {
    await this.needs.storage.attempt(async () => {
      const entry = change(this.#unstored.get(id));
      if (entry) this.#unstored.set(id, entry);
      if (!this.needs.saves.scope) return;
      await transact(['scores'], async ({ store }) => {
        const changed = change((await store.get(id)) ?? entry);
        if (changed) await store.put(changed);
      });
      this.#unstored.delete(id);
    });
    this.#changed();
  }

  /** Tells the tables to read the scores again. */
  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
