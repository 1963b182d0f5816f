import type { Match } from '../../core/game/match.js';
import type { RankingBoard, RankingRow, Refusal, Routes } from '../../core/online/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { toRecord } from '../../core/records/record.js';
import { canonical } from '../../core/util/data.js';
import { TaskQueue } from '../../core/util/task-queue.js';
import { type Host, whileConnected } from '../host.js';
import { type Delivery, Outbox, type Pending, type PendingWin, isWin } from './outbox.js';
import { publicationOf } from './publication.js';
import { type RankedGame, RankedGames, type SoloGame, mayRank } from './ranked-games.js';
import type { RankingClient } from './ranking-client.js';
import type { RankingOutcome } from './ranking-view.js';
import { isRefusal } from './server.js';
import type { OnlineDeps } from './types.js';

interface Deps<T extends PuzzleTypes> extends Pick<OnlineDeps<T>, 'saves'> {
  readonly client: RankingClient<T>;
  /** The server has taken a win. `latest` is set where that is of the latest game. */
  readonly accepted: (win: PendingWin, answer: Routes['wins'][1], latest?: RankedGame) => void;
}

/** Tells the server of a tag's starts and wins, and knows what has come of the latest game that ended. */
export class Submissions<T extends PuzzleTypes> {
  latest?: { readonly match: Match<T>; readonly ranked?: RankedGame; readonly verdict: RankingOutcome };
  /** A win must not overtake its start. */
  readonly queue = new TaskQueue();
  readonly #games = new RankedGames();
  readonly #outbox: Outbox;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps<T>,
  ) {
    this.#outbox = new Outbox(
      () => host.isConnected,
      (pending, delivery) => this.#delivered(pending, delivery),
    );
    whileConnected(host, (signal) => addEventListener('online', () => void this.#outbox.send(), { signal }));
  }

  /** `at` is a `Date.now()`, here and for `ended`. */
  started(game: SoloGame<T>, at: number): Promise<void> {
    const { match, origin, config } = game;
    const { saves, client } = this.deps;
    const about = { game: saves.gameOf(match), place: saves.place, server: client.server };
    const board = client.boardOf(config, match.deal.options);
    return this.queue.add(async () => {
      // Play that goes on after a win starts the clock again.
      if (!mayRank(game) || (await this.#games.find(about.game))) return;
      if (origin !== 'restarted') client.dropTemporaryPlayer();
      const player = await client.player();
      void player.save();
      const { token } = player;
      this.#games.keep({ ...about, board, token });
      // An earlier try that the server has yet to hear of must go first.
      await this.#openOutbox();
      void this.#outbox.add({ ...about, at, body: { token, board, seed: match.deal.seed } });
    });
  }

  ended({ match, ...game }: SoloGame<T>, at: number): Promise<void> {
    const counts = match.completed || match.game.endless?.(match.deal.options);
    if (!counts || match.assisted) return Promise.resolve(counts ? this.#show(match, 'helpedWin') : undefined);
    const record = toRecord(match);
    return this.queue.add(async () => {
      const ranked = await this.#games.find(this.deps.saves.gameOf(match));
      if (!ranked) return mayRank({ match, ...game }) ? this.#show(match, 'unranked') : undefined;
      const { token, board } = ranked;
      const name = await this.deps.client.publicName();
      this.#show(match, 'sendingWin', ranked);
      // Its start may be waiting from an earlier visit.
      await this.#openOutbox();
      void this.#outbox.add({ ...ranked, at, body: { token, board, record, name } });
    });
  }

  /** A game that had ended is on show again. Nothing is sent for that, unless its win has yet to go. */
  async shown({ match }: SoloGame<T>): Promise<void> {
    if (match.completed && match.assisted) return this.#show(match, 'helpedWin');
    const ranked = await this.#games.find(this.deps.saves.gameOf(match));
    if (ranked?.place) await this.#outbox.open(ranked.place);
    if (ranked?.own) this.#show(match, ranked.own, ranked);
    if (!ranked || !this.unsentWin(ranked)) return;
    this.#show(match, 'sendingWin', ranked);
    await this.#outbox.send();
  }

  /** Resolves once all that has yet to go has been tried. */
  async flush(): Promise<void> {
    await this.queue.idle();
    await this.#openOutbox();
    await this.#outbox.send();
  }

  unsentWin(ranked?: RankedGame): PendingWin | undefined {
    return ranked && this.#outbox.winOf(ranked.game);
  }

  renameUnsent(win: PendingWin, name: string): Promise<void> {
    return this.#outbox.add({ ...win, body: { ...win.body, name } });
  }

  isLatestOn(board?: RankingBoard): boolean {
    return canonical(board) === canonical(this.latest?.ranked?.board);
  }

  /** Takes the row that the latest game has now, if it has any. */
  setOwnRow(own: RankingRow | undefined): void {
    const { match, ranked } = this.latest ?? {};
    if (!match || !ranked) return;
    this.#games.keep({ ...ranked, own });
    this.#show(match, own ?? 'unranked', ranked);
  }

  /** Drops what is held in memory. */
  forget(): void {
    this.#games.forget();
    this.#outbox.clear();
  }

  async #openOutbox(): Promise<void> {
    const { keys } = this.deps.saves;
    for (const place of keys ? [keys.key, ...keys.former] : []) await this.#outbox.open(place);
  }

  #delivered(pending: Pending, delivery: Delivery): void {
    const { client, accepted } = this.deps;
    const { match, ranked } = this.latest ?? {};
    const isLatest = ranked?.game === pending.game;
    if (isRefusal(delivery)) {
      client.report(delivery);
      // Whatever has failed holds up the latest win too.
      if (this.unsentWin(ranked)) this.#show(match!, 'winWaits', ranked);
      else if (isLatest && isWin(pending)) this.#show(match!, this.#verdictOn(delivery), ranked);
      return;
    }
    client.clearLastError();
    if (!isWin(pending)) return;
    if (isLatest) this.setOwnRow(delivery.own);
    accepted(pending, delivery, isLatest ? ranked : undefined);
  }

  #verdictOn({ refused }: Refusal): RankingOutcome {
    if (refused === 'closed' || refused === 'missing') return 'rankingClosed';
    // The server takes only the game that it has published.
    return refused === 'record' && publicationOf(this.host) ? 'puzzleChanged' : 'unranked';
  }

  #show(match: Match<T>, verdict: RankingOutcome, ranked?: RankedGame): void {
    this.latest = { match, verdict, ranked };
    this.host.requestUpdate();
  }
}
