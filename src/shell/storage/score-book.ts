import { canonical, same } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Runtime } from '../runtime.js';
import { type ScoreEntry, type StoredScore, committed, transact, transactIfAny } from './database.js';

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

/** A puzzle's wins and its best score. It fires `change`. Without storage, they last as long as the tag. */
export class ScoreBook<T extends PuzzleTypes = PuzzleTypes> extends EventTarget {
  /** The highest score on the present board. */
  best = 0;
  /** The id of the win that this tag has just entered. */
  latest?: string;
  readonly #runtime: Runtime<T>;
  readonly #unstored = new Map<string, StoredScore>();
  readonly #bests = new Map<string, number>();
  #board = '';
  #savingBest = false;

  constructor(runtime: Runtime<T>) {
    super();
    this.#runtime = runtime;
  }

  get scored(): boolean {
    return !!this.#runtime.definition.game.scored;
  }

  /** Whether the latest win may be signed: it is, unless the author named the player. */
  get asksName(): boolean {
    return !!this.latest && !this.#runtime.settings.authored('player');
  }

  async follow({ deal, score }: Match<T>): Promise<void> {
    const board = (this.#board = canonical(deal.options));
    const { keeper } = this.#runtime;
    const { scope } = keeper;
    this.latest = undefined;
    this.best = 0;
    this.#raiseBest(Math.max(score, this.#bests.get(board) ?? 0));
    this.changed();
    if (!this.scored || !scope) return;
    const stored = await keeper.attempt(() => transactIfAny(['bests'], ({ store }) => store.get([scope, board])));
    if (board === this.#board) this.#raiseBest(Number(stored) || 0);
  }

  noteScore(score: number): void {
    if (score <= this.best) return;
    this.#raiseBest(score);
    const { keeper } = this.#runtime;
    const [{ scope }, board] = [keeper, this.#board];
    if (!scope || this.#savingBest) return;
    this.#savingBest = true;
    void keeper.attempt(async () => {
      this.#savingBest = false;
      await transact(['bests'], async ({ store }) =>
        store.put(Math.max(this.#bests.get(board) ?? 0, (await store.get([scope, board])) ?? 0), [scope, board]),
      );
    });
  }

  /** Enters a game, once. One that is played on after the win keeps its entry, which follows its score. */
  enter(match: Match<T>): void {
    const { keeper, values } = this.#runtime;
    const { moves, elapsed, score, assisted, continued, deal } = match;
    const [id, { scope = '' }] = [keeper.idOf(match), keeper];
    const result = { moves, elapsed, score, assisted };
    const entry = {
      ...result,
      id,
      scope,
      player: values.player ?? '',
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
    this.#runtime.presence.wake();
  }

  /** Signs the latest win, and the player's later ones. */
  async sign(name: string): Promise<void> {
    const [id, player] = [this.latest, name.trim().slice(0, LONGEST_NAME)];
    if (!id || !player) return;
    this.latest = undefined;
    this.#runtime.choose('player', player);
    await this.#update(id, (old) => old && { ...old, player });
  }

  async rows({ player, all, sort }: ScoreQuery = {}): Promise<StoredScore[]> {
    const { keeper, session } = this.#runtime;
    await session.queue.idle();
    const { scope } = keeper;
    const stored = await keeper.attempt(async () =>
      scope ? transactIfAny(['scores'], ({ store }) => store.index('scope').getAll(scope)) : [],
    );
    const byDate = (a: ScoreEntry, b: ScoreEntry): number => Date.parse(b.date) - Date.parse(a.date);
    const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
      +a.assisted - +b.assisted || b.score - a.score || a.elapsed - b.elapsed || a.moves - b.moves || byDate(b, a);
    return [...(stored ?? []).filter(({ id }) => !this.#unstored.has(id)), ...this.#unstored.values()]
      .filter(
        (entry) =>
          (all || same(entry.options, session.match?.deal.options)) && (player == null || entry.player === player),
      )
      .sort(sort === 'date' ? byDate : byRank);
  }

  async clear(): Promise<void> {
    const { keeper, session } = this.#runtime;
    await session.queue.idle();
    const { scope } = keeper;
    await keeper.attempt(async () => {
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
    this.#raiseBest(session.match?.score ?? 0);
    this.changed();
  }

  #raiseBest(score: number): void {
    this.#bests.set(this.#board, (this.best = Math.max(this.best, score)));
    this.#runtime.element.requestUpdate();
  }

  async #update(id: string, change: (old?: StoredScore) => StoredScore | undefined): Promise<void> {
    const { keeper } = this.#runtime;
    await keeper.attempt(async () => {
      const entry = change(this.#unstored.get(id));
      if (entry) this.#unstored.set(id, entry);
      if (!keeper.scope) return;
      await transact(['scores'], async ({ store }) => {
        const changed = change((await store.get(id)) ?? entry);
        if (changed) await store.put(changed);
      });
      this.#unstored.delete(id);
    });
    this.changed();
  }

  /** Tells the tables to read the scores again. */
  changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
