// The page's side of the ranking of all players. It loads on demand, and nothing here can hold up a game.
import { tidyName } from '../../core/online/names.js';
import type { Reward } from '../../core/online/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { ScoreEntry } from '../../core/session/results.js';
import type { Host } from '../host.js';
import { Identity } from './identity.js';
import { dropExpired } from './local-store.js';
import type { RankedGame } from './ranked-games.js';
import { RankingClient } from './ranking-client.js';
import { type Naming, rankingStyles, renderRanking, renderVerdict } from './ranking-view.js';
import { renderPrize } from './reward-view.js';
import { isRefusal, post } from './server.js';
import { Standings } from './standings.js';
import { Submissions } from './submissions.js';
import type { OnlineDeps, RenderRanking } from './types.js';

/** Shows the table, a win's rank and its reward, and answers what the player does with them. */
export class Ranking<T extends PuzzleTypes> {
  readonly submissions: Submissions<T>;
  readonly #client: RankingClient<T>;
  readonly #standings: Standings<T>;
  #editingName = false;
  #reward?: Reward;

  constructor(
    private readonly host: Host,
    private readonly deps: OnlineDeps<T>,
  ) {
    const { saves, scores } = deps;
    const client = (this.#client = new RankingClient(host, deps));
    const submissions = (this.submissions = new Submissions(host, {
      ...{ saves, client },
      accepted: ({ body: { name } }, { own, reward }, latest) => {
        this.#reward = reward ?? this.#reward;
        // An earlier win may have kept its row, and that has to be given the name as well.
        if (name && own && !own.player) void this.#publish(name, latest);
        this.#standings.invalidate();
      },
    }));
    const changed = (): void => {
      host.requestUpdate();
      scores.changed();
    };
    this.#standings = new Standings({ client, submissions, changed });
    if (saves.place) void dropExpired(saves.place);
  }

  /** Asks for the reward of an earlier win. */
  async findReward(): Promise<void> {
    if (this.#reward?.code) return;
    const answer = await post(this.#client.server, 'rewards', { token: (await this.#client.player()).token });
    if (!isRefusal(answer)) this.#reward = answer.reward ?? this.#reward;
    this.host.requestUpdate();
  }

  async entries(): Promise<ScoreEntry[]> {
    const standings = await this.#standings.readFresh();
    if (isRefusal(standings)) throw new Error(standings.message);
    const options = this.deps.state.match?.deal.options ?? {};
    return standings.rows.map(({ player, moves, elapsed, score, date }) => ({
      ...{ player, moves, elapsed, score, date },
      assisted: false,
      options,
    }));
  }

  async table(host: HTMLElement): Promise<RenderRanking> {
    const { definition, state, adoptStyles } = this.deps;
    const standings = await this.#standings.read();
    adoptStyles(host, rankingStyles);
    const render = renderRanking({
      standings,
      scored: !!definition.game.scored,
      options: state.match?.deal.options ?? {},
      naming: this.#naming(),
      remove: () => void this.#removeRows(),
      retry: () => this.#standings.invalidate(),
    });
    return (translator, limit) => {
      this.#standings.poller.shownBy(host);
      return render(translator, limit);
    };
  }

  /** `nameField` signs a win in this browser alone. */
  renderReward(nameField: unknown): unknown {
    const { state, translator, adoptStyles } = this.deps;
    const prize = this.#reward && renderPrize(translator, this.#reward);
    const { latest } = this.submissions;
    adoptStyles(this.host, rankingStyles);
    if (!latest || latest.match !== state.match) return [prize, nameField];
    const { ranked, verdict } = latest;
    const isRanked = typeof verdict === 'object';
    const named = isRanked ? verdict.player : this.submissions.unsentWin(ranked)?.body.name;
    const asks = ranked && (isRanked || verdict === 'winWaits') && !state.disabled;
    if (isRanked) this.#standings.poller.shownBy(this.host);
    const local = asks || verdict === 'sendingWin' ? undefined : nameField;
    return [
      prize,
      renderVerdict(translator, latest.match, verdict, named, asks ? this.#naming(ranked) : undefined),
      local,
    ];
  }

  /** A winner who plays again still sees their reward. */
  renderRow(): unknown {
    const { state, translator, adoptStyles } = this.deps;
    if (!this.#reward || state.status === 'won') return undefined;
    adoptStyles(this.host, rankingStyles);
    return renderPrize(translator, this.#reward);
  }

  /** For a kiosk's next visitor. */
  renewPlayer(): Promise<void> {
    this.#client.dropTemporaryPlayer();
    this.#reward = undefined;
    return this.submissions.queue.add(async () => {
      await Identity.renew(this.#client.server);
      this.#standings.invalidate();
    });
  }

  /** Drops what is held in memory, and the player's names. `erasePlace` deletes the stored items. */
  async forgetPlace(): Promise<void> {
    this.submissions.forget();
    await (await this.#client.player()).forgetNames();
  }

  #naming(ranked?: RankedGame): Naming | undefined {
    const { settings, state, scores } = this.deps;
    if (settings.authored('player')) return undefined;
    return {
      name: state.values.player,
      isEditing: () => this.#editingName,
      edit: () => {
        this.#editingName = true;
        this.host.requestUpdate();
        scores.changed();
      },
      typed: (name) => void scores.sign(name),
      publish: (name) => void this.#publish(name, ranked),
    };
  }

  /** Shows a name to everyone, on the row of a game or else of the board in play, and on the player's later wins. */
  async #publish(typed: string, ranked?: RankedGame): Promise<void> {
    const [client, { submissions }] = [this.#client, this];
    const name = tidyName(typed);
    this.#editingName = false;
    const player = await client.player();
    if (!this.deps.settings.authored('player')) await Promise.all([player.save(name), this.deps.scores.sign(name)]);
    const unsent = submissions.unsentWin(ranked);
    if (unsent) return submissions.renameUnsent(unsent, name);
    const board = ranked?.board ?? (await client.boardInPlay());
    const answer = board && (await post(client.server, 'names', { token: ranked?.token ?? player.token, board, name }));
    if (isRefusal(answer) && answer.refused === 'removed') await player.save('');
    if (isRefusal(answer)) return client.report(answer, true);
    if (submissions.isLatestOn(board)) submissions.setOwnRow(answer?.own);
    this.#standings.invalidate();
  }

  async #removeRows(): Promise<void> {
    const player = await this.#client.player();
    const answer = await post(this.#client.server, 'removals', { token: player.token });
    if (isRefusal(answer)) return this.#client.report(answer, true);
    await player.save('');
    this.submissions.setOwnRow(undefined);
    this.submissions.latest = undefined;
    this.#standings.invalidate();
  }
}
