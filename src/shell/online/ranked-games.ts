import { sleep } from '../../core/data.js';
import type { Match } from '../../core/match.js';
import type { Origin } from '../../core/new-match.js';
import { type RankingBoard, type RankingRow, type Refusal, mayPass } from '../../core/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Terms } from '../../core/terms.js';
import type { Picture } from '../pictures/decode.js';
import { read, write } from './locker.js';
import { isRefusal, post } from './server.js';

/** One request that is lost on a phone shouldn't cost a rank. Any later, and the server was simply not there. */
const SECOND_TRY = 400;

/** A game as it came into play. */
export interface SoloGame<T extends PuzzleTypes> {
  readonly match: Match<T>;
  readonly origin: Origin;
  readonly terms: Terms<T, Picture>;
}

/** A game whose start a server has been told of. Only such a one is sent when it is won. */
export interface RankedGame {
  readonly game: string;
  readonly server: string;
  /** Missing where nothing may be stored. */
  readonly place?: string;
  readonly token: string;
  readonly board: RankingBoard;
  /** The player's row, as it was when the win was entered. */
  readonly own?: RankingRow;
}

/** Whether the author's rules dealt it here, so that the player can't have known it. A restored game was judged when it began. */
export const mayRank = <T extends PuzzleTypes>({ origin, terms }: SoloGame<T>): boolean =>
  origin !== 'restored' && !(terms.loaded && origin !== 'new') && !terms.options && !terms.seed && !terms.picture;

/** The games that a server is timing, by their ids. */
export class RankedGames {
  readonly #games = new Map<string, RankedGame>();

  /** Resolves to why the server hasn't heard of it, if it hasn't. `at` is a `performance.now()`. */
  async start(ranked: RankedGame, seed: string, at: number): Promise<Refusal | undefined> {
    const { server, token, board } = ranked;
    const tell = () => post(server, 'starts', { token, board, seed, ago: Math.round(performance.now() - at) });
    // Before the answer, which a reload would never hear.
    this.keep(ranked);
    let answer = await tell();
    if (isRefusal(answer) && mayPass(answer) && performance.now() - at < SECOND_TRY * 2)
      answer = await sleep(SECOND_TRY).then(tell);
    if (!isRefusal(answer)) return undefined;
    this.#games.delete(ranked.game);
    if (ranked.place) void write(ranked.place, [['game', ranked.game]]);
    return answer;
  }

  keep(ranked: RankedGame): void {
    this.#games.set(ranked.game, ranked);
    if (ranked.place) void write(ranked.place, [['game', ranked.game], ranked]);
  }

  async find(game: string): Promise<RankedGame | undefined> {
    return this.#games.get(game) ?? read(['game', game]);
  }

  forget(): void {
    this.#games.clear();
  }
}
