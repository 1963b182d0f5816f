// The page's side of the ranking of all players. It loads on demand, and nothing here can hold up a game.
import { canonical } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import { tidyName } from '../../core/names.js';
import type { RankingBoard, RankingRow, Refusal, Routes } from '../../core/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { digest } from '../../core/random.js';
import { toRecord } from '../../core/record.js';
import { TaskQueue } from '../../core/task-queue.js';
import type { Terms } from '../../core/terms.js';
import { type Host, whileConnected } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { ScoreEntry } from '../storage/types.js';
import { ENGLISH } from '../text/online-english.js';
import translations from '../text/online-translations.js';
import { Identity } from './identity.js';
import { dropAll, dropExpired } from './locker.js';
import { type Delivery, Outbox, type Parcel } from './outbox.js';
import { type RankedGame, RankedGames, type SoloGame, mayRank } from './ranked-games.js';
import { type Verdict, rankingStyles, renderRanking, renderVerdict } from './ranking-view.js';
import { addressOf, isRefusal, post } from './server.js';
import type { OnlineNeeds, RenderRanking } from './types.js';

/** A table that is drawn again within this time shows the rows that it has. */
const FRESH_MILLISECONDS = 5000;

type Standings = Routes['rankings'][1] | Refusal;

export class Ranking<T extends PuzzleTypes> {
  readonly #games = new RankedGames();
  /** A win must not overtake its start. */
  readonly #queue = new TaskQueue();
  readonly #outbox: Outbox;
  /** With `persist="off"`, the player of the latest game. */
  #passing?: Identity;
  /** What has come of the latest game that ended. */
  #latest?: { readonly match: Match<T>; readonly ranked?: RankedGame; verdict: Verdict };
  #read?: { readonly board: string; readonly at: number; readonly standings: Promise<Standings> };
  #complaint?: string;

  constructor(
    private readonly host: Host,
    private readonly needs: OnlineNeeds<T>,
  ) {
    needs.addPhrases(ENGLISH, translations);
    this.#outbox = new Outbox(
      () => host.isConnected,
      (parcel, delivery) => this.#delivered(parcel, delivery),
    );
    whileConnected(host, (signal) => addEventListener('online', () => void this.#outbox.send(), { signal }));
    if (needs.saves.place) void dropExpired(needs.saves.place);
  }

  started(game: SoloGame<T>, at: number): Promise<void> {
    const { match, origin, terms } = game;
    const { saves } = this.needs;
    const about = { game: saves.gameOf(match), place: saves.place, server: this.#server };
    const board = this.#boardOf(terms, match.deal.options);
    return this.#queue.add(async () => {
      // Play that goes on after a win starts the clock again.
      if (!mayRank(game) || (await this.#games.find(about.game))) return;
      if (origin !== 'restarted') this.#passing = undefined;
      const player = await this.#player();
      void player.keep();
      const refusal = await this.#games.start({ ...about, board, token: player.token }, match.deal.seed, at);
      if (refusal) this.#complain(refusal);
      else void this.#sendWaiting();
    });
  }

  ended({ match, ...game }: SoloGame<T>): Promise<void> {
    const counts = match.completed || match.game.endless?.(match.deal.options);
    if (!counts || match.assisted) return Promise.resolve();
    const record = toRecord(match);
    return this.#queue.add(async () => {
      const ranked = await this.#games.find(this.needs.saves.gameOf(match));
      if (!ranked) return mayRank({ match, ...game }) ? this.#show(match, 'unranked') : undefined;
      const { token, board } = ranked;
      const name = await this.#publicName();
      this.#show(match, 'sending', ranked);
      void this.#outbox.add({ ...ranked, body: { token, board, record, name } });
    });
  }

  /** A game that had ended is on show again. Nothing is sent for that, unless its win has yet to go. */
  async shown({ match }: SoloGame<T>): Promise<void> {
    const ranked = await this.#games.find(this.needs.saves.gameOf(match));
    if (ranked?.place) await this.#outbox.open(ranked.place);
    if (ranked?.own) this.#show(match, ranked.own, ranked);
    if (!ranked || !this.#outbox.get(ranked.game)) return;
    this.#show(match, 'sending', ranked);
    await this.#outbox.send();
  }

  async entries(): Promise<ScoreEntry[]> {
    this.#read = undefined;
    const standings = await this.#standings();
    if (isRefusal(standings)) throw new Error(standings.message);
    const options = this.needs.state.match?.deal.options ?? {};
    return standings.rows.map(({ player, moves, elapsed, score, date }) => ({
      ...{ player, moves, elapsed, score, date },
      assisted: false,
      options,
    }));
  }

  async table(host: HTMLElement): Promise<RenderRanking> {
    const { definition, state, settings, adoptStyles } = this.needs;
    const standings = await this.#standings();
    adoptStyles(host, rankingStyles);
    return renderRanking({
      standings: isRefusal(standings) ? undefined : standings,
      scored: !!definition.game.scored,
      options: state.match?.deal.options ?? {},
      name: state.values.player,
      publish: settings.authored('player') ? undefined : (name) => void this.#publish(name),
      remove: () => void this.#removeRows(),
      retry: () => this.#changed(),
    });
  }

  renderReward(): unknown {
    const { state, translator, settings, adoptStyles } = this.needs;
    const latest = this.#latest;
    if (!latest || latest.match !== state.match) return undefined;
    const { ranked, verdict } = latest;
    const named = typeof verdict === 'object' ? verdict.player : ranked && this.#outbox.get(ranked.game)?.body.name;
    const asks = ranked && verdict !== 'unranked' && verdict !== 'sending' && !named && !settings.authored('player');
    adoptStyles(this.host, rankingStyles);
    const publish = asks && !state.disabled ? (name: string) => void this.#publish(name, ranked) : undefined;
    return renderVerdict(translator, verdict, state.values.player, publish);
  }

  /** For a kiosk's next visitor. */
  renewPlayer(): Promise<void> {
    this.#passing = undefined;
    return this.#queue.add(() => Identity.renew(this.#server).then(() => this.#changed()));
  }

  async forgetPlace(): Promise<void> {
    const { place } = this.needs.saves;
    this.#games.forget();
    this.#outbox.drop(place);
    if (place) await dropAll(place);
  }

  get #server(): string {
    return addressOf(this.needs.state.values.server!);
  }

  async #player(): Promise<Identity> {
    return this.needs.saves.place ? Identity.kept(this.#server) : (this.#passing ??= Identity.passing());
  }

  async #publicName(): Promise<string> {
    const authored = this.needs.settings.authored('player') as string | undefined;
    return tidyName(authored ?? (await this.#player()).name);
  }

  #boardOf(terms: Terms<T, Picture>, options: object): RankingBoard {
    const { definition, session, saves, place } = this.needs;
    const picture = terms.authorsPicture?.picture.name;
    return {
      game: definition.game.name,
      place: digest(saves.place ?? place.keysFor('on').key),
      picture: picture && digest(picture),
      options,
      seed: session.dealer.fixedSeed(terms),
    };
  }

  async #boardInPlay(): Promise<RankingBoard | undefined> {
    const { state, ready } = this.needs;
    if (!state.match) await ready();
    return state.match && this.#boardOf(state.terms!, state.match.deal.options);
  }

  async #sendWaiting(): Promise<void> {
    const { place } = this.needs.saves;
    if (place) await this.#outbox.open(place);
    await this.#outbox.send();
  }

  async #standings(): Promise<Standings> {
    const board = await this.#boardInPlay();
    if (!board) return { rows: [] };
    const key = canonical([this.#server, board]);
    const read = async (): Promise<Standings> => {
      await this.#queue.idle();
      await this.#sendWaiting();
      const standings = await post(this.#server, 'rankings', { board, token: (await this.#player()).token });
      if (isRefusal(standings)) this.#complain(standings);
      return standings;
    };
    if (this.#read?.board !== key || performance.now() - this.#read.at > FRESH_MILLISECONDS)
      this.#read = { board: key, at: performance.now(), standings: read() };
    return this.#read.standings;
  }

  #delivered({ game, body }: Parcel, delivery: Delivery): void {
    const latest = this.#latest?.ranked?.game === game ? this.#latest : undefined;
    if (isRefusal(delivery)) {
      this.#complain(delivery);
      if (latest) this.#show(latest.match, this.#outbox.get(game) ? 'waiting' : 'unranked', latest.ranked);
      return;
    }
    this.#complaint = undefined;
    if (latest) this.#entered(delivery.own);
    // An earlier win may have kept its row, and that has to be given the name as well.
    if (body.name && delivery.own && !delivery.own.player) void this.#publish(body.name, latest?.ranked);
    this.#changed();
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
    const player = await this.#player();
    if (!this.needs.settings.authored('player')) await Promise.all([player.keep(name), this.needs.scores.sign(name)]);
    const waiting = ranked && this.#outbox.get(ranked.game);
    if (waiting) return this.#outbox.add({ ...waiting, body: { ...waiting.body, name } });
    const board = ranked?.board ?? (await this.#boardInPlay());
    const answer = board && (await post(this.#server, 'names', { token: ranked?.token ?? player.token, board, name }));
    if (isRefusal(answer)) return this.#complain(answer, true);
    if (canonical(board) === canonical(this.#latest?.ranked?.board)) this.#entered(answer?.own);
    this.#changed();
  }

  async #removeRows(): Promise<void> {
    const player = await this.#player();
    const answer = await post(this.#server, 'removals', { token: player.token });
    if (isRefusal(answer)) return this.#complain(answer, true);
    await player.keep('');
    this.#entered(undefined);
    this.#latest = undefined;
    this.#changed();
  }

  #show(match: Match<T>, verdict: Verdict, ranked?: RankedGame): void {
    this.#latest = { match, verdict, ranked };
    this.host.requestUpdate();
  }

  #changed(): void {
    this.#read = undefined;
    this.host.requestUpdate();
    this.needs.scores.changed();
  }

  /** The author hears once of a trouble that lasts. The player is told where they have just asked for something. */
  #complain({ message }: Refusal, asked = false): void {
    const { fail, translator } = this.needs;
    if (asked || message !== this.#complaint)
      fail({ code: 'server', message, forPlayer: translator.text('noServer') }, asked);
    this.#complaint = message;
  }
}
