import { loadChunk } from '../../core/chunks.js';
import { problemOf } from '../../core/errors.js';
import { LoadOnce } from '../../core/load-once.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Host } from '../host.js';
import type { ScoreEntry } from '../storage/types.js';
import type { Ranking } from './ranking.js';
import type { Everyone, OnlineNeeds, RenderRanking } from './types.js';

/** Fetches the ranking's client when a tag with `server` first has a use for it. A game never waits for it. */
export class RankingLoader<T extends PuzzleTypes> implements Everyone {
  readonly #ranking: LoadOnce<Ranking<T>>;

  constructor(
    host: Host,
    private readonly needs: OnlineNeeds<T>,
  ) {
    this.#ranking = new LoadOnce(async () => {
      const { Ranking } = await loadChunk('the ranking', () => import('./ranking.js'));
      return new Ranking(host, needs);
    });
    needs.onNewMatch(({ match, origin }) => {
      if (match.shared || match.sandbox) return;
      const game = { match, origin, terms: needs.state.terms! };
      if (match.ending) void this.#use((ranking) => ranking.shown(game));
      // With no end, so that a win is still sent where a listener to its last move has dealt again.
      match.subscribe({
        started: () => {
          const at = performance.now();
          if (!match.assisted) void this.#use((ranking) => ranking.started(game, at));
        },
        ended: () => void this.#use((ranking) => ranking.ended(game)),
      });
    });
  }

  async entries(): Promise<ScoreEntry[]> {
    return (await this.#ranking.load()).entries();
  }

  async table(host: HTMLElement): Promise<RenderRanking> {
    return (await this.#ranking.load()).table(host);
  }

  renderReward(): unknown {
    return this.#ranking.value?.renderReward();
  }

  renewPlayer(): void {
    void this.#use((ranking) => ranking.renewPlayer());
  }

  forgetPlace(): Promise<void> {
    return this.#use((ranking) => ranking.forgetPlace());
  }

  async #use(action: (ranking: Ranking<T>) => unknown): Promise<void> {
    try {
      if (this.needs.state.values.server) await action(await this.#ranking.load());
    } catch (error) {
      this.needs.fail(problemOf(error, 'server'));
    }
  }
}
