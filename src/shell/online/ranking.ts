// The page's side of the ranking of all players. It loads on demand, and nothing here can hold up a game.
import type { ScoreEntry } from '../../core/session/results.js';
import { boardOf } from '../../core/online/addresses.js';
import { canonical } from '../../core/util/data.js';
import type { Match } from '../../core/game/match.js';
import { tidyName } from '../../core/online/names.js';
import type { RankingBoard, RankingRow, Refusal, Reward, Routes } from '../../core/online/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { toRecord } from '../../core/records/record.js';
import { TaskQueue } from '../../core/util/task-queue.js';
import type { PuzzleConfig } from '../../core/session/config.js';
import { type Host, whileConnected } from '../host.js';
import { Identity } from './identity.js';
import { dropExpired } from './local-store.js';
import { type Delivery, Outbox, type Pending, isWin } from './outbox.js';
import { storedPlayer } from './player.js';
import { publicationOf } from './publication.js';
import { type RankedGame, RankedGames, type SoloGame, mayRank } from './ranked-games.js';
import { type Naming, type RankingOutcome, rankingStyles, renderRanking, renderVerdict } from './ranking-view.js';
import { reasonFor } from './server.js';
import { renderPrize } from './reward-view.js';
import { changesOf, serverUrl, isRefusal, post } from './server.js';
import type { OnlineDeps, RenderRanking } from './types.js';
import { RankingPoller } from './ranking-poller.js';

/** A table that is drawn again within this time shows the rows that it has. */
const CACHE_TTL_MS = 5000;

type Standings = Routes['rankings'][1] | Refusal;

export class Ranking<T extends PuzzleTypes> {
  readonly #games = new RankedGames();
  /** A win must not overtake its start. */
  readonly #queue = new TaskQueue();
  readonly #outbox: Outbox;
  /** With `persist="off"`, the player of the latest game. */
  #temporary?: Identity;
  /** What has come of the latest game that ended. */
  #latest?: { readonly match: Match<T>; readonly ranked?: RankedGame; verdict: RankingOutcome };
  #cachedStandings?: { readonly board: string; readonly at: number; readonly standings: Promise<Standings> };
  #lastError?: string;
  #editingName = false;
  #reward?: Reward;
  readonly #poller = new RankingPoller(() => this.#checkForNews());

  constructor(
    private readonly host: Host,
    private readonly deps: OnlineDeps<T>,
  ) {
    this.#outbox = new Outbox(
      () => host.isConnected,
      (pending, delivery) => this.#delivered(pending, delivery),
    );
    whileConnected(host, (signal) => addEventListener('online', () => void this.#outbox.send(), { signal }));
    if (deps.saves.place) void dropExpired(deps.saves.place);
  }

  /** `at` is a `Date.now()`, here and for `ended`. */
  started(game: SoloGame<T>, at: number): Promise<void> {
    const { match, origin, config } = game;
    const { saves } = this.deps;
    const about = { game: saves.gameOf(match), place: saves.place, server: this.#server };
    const board = this.#boardOf(config, match.deal.options);
    return this.#queue.add(async () => {
      // Play that goes on after a win starts the clock again.
      if (!mayRank(game) || (await this.#games.find(about.game))) return;
      if (origin !== 'restarted') this.#temporary = undefined;
      const player = await this.#player();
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
    return this.#queue.add(async () => {
      const ranked = await this.#games.find(this.deps.saves.gameOf(match));
      if (!ranked) return mayRank({ match, ...game }) ? this.#show(match, 'unranked') : undefined;
      const { token, board } = ranked;
      const name = await this.#publicName();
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
    if (!ranked || !this.#outbox.winOf(ranked.game)) return;
    this.#show(match, 'sendingWin', ranked);
    await this.#outbox.send();
  }

  /** Asks for the reward of an earlier win. */
  async findReward(): Promise<void> {
    if (this.#reward?.code) return;
    const answer = await post(this.#server, 'rewards', { token: (await this.#player()).token });
    if (!isRefusal(answer)) this.#reward = answer.reward ?? this.#reward;
    this.host.requestUpdate();
  }

  async entries(): Promise<ScoreEntry[]> {
    this.#cachedStandings = undefined;
    const standings = await this.#standings();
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
    const standings = await this.#standings();
    adoptStyles(host, rankingStyles);
    const render = renderRanking({
      standings,
      scored: !!definition.game.scored,
      options: state.match?.deal.options ?? {},
      naming: this.#naming(),
      remove: () => void this.#removeRows(),
      retry: () => this.#changed(),
    });
    return (translator, limit) => {
      this.#poller.shownBy(host);
      return render(translator, limit);
    };
  }

  /** `nameField` signs a win in this browser alone. */
  renderReward(nameField: unknown): unknown {
    const { state, translator, adoptStyles } = this.deps;
    const prize = this.#reward && renderPrize(translator, this.#reward);
    const latest = this.#latest;
    adoptStyles(this.host, rankingStyles);
    if (!latest || latest.match !== state.match) return [prize, nameField];
    const { ranked, verdict } = latest;
    const isRanked = typeof verdict === 'object';
    const named = isRanked ? verdict.player : ranked && this.#outbox.winOf(ranked.game)?.body.name;
    const asks = ranked && (isRanked || verdict === 'winWaits') && !state.disabled;
    if (isRanked) this.#poller.shownBy(this.host);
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
    this.#temporary = this.#reward = undefined;
    return this.#queue.add(() => Identity.renew(this.#server).then(() => this.#changed()));
  }

  /** Drops what is held in memory, and the player's names. `erasePlace` deletes the stored items. */
  async forgetPlace(): Promise<void> {
    this.#games.forget();
    this.#outbox.clear();
    await (await this.#player()).forgetNames();
  }

  get #server(): string {
    return serverUrl(this.deps.state.values.server!);
  }

  async #player(): Promise<Identity> {
    const stored = await storedPlayer(this.host, this.#server, this.deps.saves.place);
    return stored ?? (this.#temporary ??= Identity.temporary());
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

  async #publicName(): Promise<string> {
    const authored = this.deps.settings.authored('player') as string | undefined;
    return tidyName(authored ?? (await this.#player()).name);
  }

  #boardOf(config: PuzzleConfig, options: object): RankingBoard {
    const { saves, place } = this.deps;
    return boardOf(config, options, saves.keys ?? place.keysFor('on'));
  }

  async #boardInPlay(): Promise<RankingBoard | undefined> {
    const { state, ready } = this.deps;
    if (!state.match) await ready();
    return state.match && this.#boardOf(state.config!, state.match.deal.options);
  }

  async #openOutbox(): Promise<void> {
    const { keys } = this.deps.saves;
    for (const place of keys ? [keys.key, ...keys.former] : []) await this.#outbox.open(place);
  }

  async #checkForNews(): Promise<boolean> {
    const known = await this.#cachedStandings?.standings;
    if (known && !isRefusal(known)) {
      const { version, slowdown = 1 } = known.id ? await changesOf(this.#server, known.id) : {};
      this.#poller.slowdown = slowdown;
      if (version === undefined || version === known.version) return false;
    }
    this.#changed();
    await this.#standings();
    return !!known;
  }

  async #standings(): Promise<Standings> {
    const board = await this.#boardInPlay();
    if (!board) return { rows: [] };
    const key = canonical([this.#server, board]);
    const read = async (): Promise<Standings> => {
      await this.#queue.idle();
      await this.#openOutbox();
      await this.#outbox.send();
      const standings = await post(this.#server, 'rankings', { board, token: (await this.#player()).token });
      if (isRefusal(standings)) this.#report(standings);
      // The win and the table must tell the same rank.
      else if (typeof this.#latest?.verdict === 'object' && this.#isLatest(board)) this.#entered(standings.own);
      return standings;
    };
    if (this.#cachedStandings?.board !== key || performance.now() - this.#cachedStandings.at > CACHE_TTL_MS)
      this.#cachedStandings = { board: key, at: performance.now(), standings: read() };
    return this.#cachedStandings.standings;
  }

  #delivered(pending: Pending, delivery: Delivery): void {
    const { game } = pending;
    const latest = this.#latest?.ranked?.game === game ? this.#latest : undefined;
    if (isRefusal(delivery)) {
      this.#report(delivery);
      // Whatever has failed holds up the latest win too.
      const { match, ranked } = this.#latest ?? {};
      if (ranked && this.#outbox.winOf(ranked.game)) this.#show(match!, 'winWaits', ranked);
      else if (latest && isWin(pending)) this.#show(match!, this.#verdictOn(delivery), ranked);
      return;
    }
    this.#lastError = undefined;
    if (!isWin(pending)) return;
    const { body } = pending;
    this.#reward = delivery.reward ?? this.#reward;
    if (latest) this.#entered(delivery.own);
    // An earlier win may have kept its row, and that has to be given the name as well.
    if (body.name && delivery.own && !delivery.own.player) void this.#publish(body.name, latest?.ranked);
    this.#changed();
  }

  #verdictOn({ refused }: Refusal): RankingOutcome {
    if (refused === 'closed') return 'rankingClosed';
    // The server takes only the game that it has published.
    return refused === 'record' && publicationOf(this.host) ? 'puzzleChanged' : 'unranked';
  }

  #isLatest(board?: RankingBoard): boolean {
    return canonical(board) === canonical(this.#latest?.ranked?.board);
  }

  #entered(own: RankingRow | undefined): void {
    const { match, ranked } = this.#latest ?? {};
    if (!match || !ranked) return;
    this.#games.keep({ ...ranked, own });
    this.#show(match, own ?? 'unranked', ranked);
  }

  /** Shows a name to everyone, on the row of a game or else of the board in play, and on the player's later wins. */
  async #publish(typed: string, ranked?: RankedGame): Promise<void> {
    const name = tidyName(typed);
    this.#editingName = false;
    const player = await this.#player();
    if (!this.deps.settings.authored('player')) await Promise.all([player.save(name), this.deps.scores.sign(name)]);
    const waiting = ranked && this.#outbox.winOf(ranked.game);
    if (waiting) return this.#outbox.add({ ...waiting, body: { ...waiting.body, name } });
    const board = ranked?.board ?? (await this.#boardInPlay());
    const answer = board && (await post(this.#server, 'names', { token: ranked?.token ?? player.token, board, name }));
    if (isRefusal(answer) && answer.refused === 'removed') await player.save('');
    if (isRefusal(answer)) return this.#report(answer, true);
    if (this.#isLatest(board)) this.#entered(answer?.own);
    this.#changed();
  }

  async #removeRows(): Promise<void> {
    const player = await this.#player();
    const answer = await post(this.#server, 'removals', { token: player.token });
    if (isRefusal(answer)) return this.#report(answer, true);
    await player.save('');
    this.#entered(undefined);
    this.#latest = undefined;
    this.#changed();
  }

  #show(match: Match<T>, verdict: RankingOutcome, ranked?: RankedGame): void {
    this.#latest = { match, verdict, ranked };
    this.host.requestUpdate();
  }

  #changed(): void {
    this.#cachedStandings = undefined;
    this.host.requestUpdate();
    this.deps.scores.changed();
  }

  /** Reports a repeated failure only once. The player sees it only if they have just asked for something. */
  #report(refusal: Refusal, asked = false): void {
    const { message } = refusal;
    const { fail, translator } = this.deps;
    if (asked || message !== this.#lastError)
      fail({ code: 'server', message, forPlayer: translator.text(reasonFor(refusal)) }, asked);
    this.#lastError = message;
  }
}
