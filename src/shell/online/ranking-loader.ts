import { loadChunk } from '../../core/chunks.js';
import { problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Host } from '../host.js';
import type { ScoreEntry } from '../storage/types.js';
import type { Ranking } from './ranking.js';
import type { Everyone, OnlineNeeds, RenderRanking } from './types.js';

/** Fetches the ranking's client when a tag with `server` first has a use for it. A game never waits for it. */
export class RankingLoader<T extends PuzzleTypes> implements Everyone {
  #ranking?: Ranking<T>;
  #loading?: Promise<Ranking<T>>;

  constructor(
    private readonly host: Host,
    private readonly needs: OnlineNeeds<T>,
  ) {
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
    return (await this.#load()).entries();
  }

  async table(host: HTMLElement): Promise<RenderRanking> {
    return (await this.#load()).table(host);
  }

  renderReward(): unknown {
    return this.#ranking?.renderReward();
  }

  renewPlayer(): void {
    void this.#use((ranking) => ranking.renewPlayer());
  }

  forgetPlace(): Promise<void> {
    return this.#use((ranking) => ranking.forgetPlace());
  }

  async #use(action: (ranking: Ranking<T>) => unknown): Promise<void> {
    try {
      if (this.needs.state.values.server) await action(await this.#load());
    } catch (error) {
      this.needs.fail(problemOf(error, 'server'));
    }
  }

  /** All wait for one load, so that a quick win can't get there before its start. */
  #load(): Promise<Ranking<T>> {
    return (this.#loading ??= loadChunk('the ranking', () => import('./ranking.js')).then(
      ({ Ranking }) => (this.#ranking = new Ranking(this.host, this.needs)),
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }
}
