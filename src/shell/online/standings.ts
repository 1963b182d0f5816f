import type { Refusal, Routes } from '../../core/online/protocol.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { canonical } from '../../core/util/data.js';
import type { RankingClient } from './ranking-client.js';
import { RankingPoller } from './ranking-poller.js';
import { changesOf, isRefusal, post } from './server.js';
import type { Submissions } from './submissions.js';

/** A table that is drawn again within this time shows the rows that it has. */
const CACHE_TTL_MS = 5000;

type Answer = Routes['rankings'][1] | Refusal;

interface Deps<T extends PuzzleTypes> {
  readonly client: RankingClient<T>;
  readonly submissions: Submissions<T>;
  /** What shows the rows should read them again. */
  readonly changed: () => void;
}

/** The rows of the board in play: fetched, cached, and kept up to date while they are on show. */
export class Standings<T extends PuzzleTypes> {
  readonly poller = new RankingPoller(() => this.#checkForNews());
  #cached?: { readonly board: string; readonly at: number; readonly answer: Promise<Answer> };

  constructor(private readonly deps: Deps<T>) {}

  async read(): Promise<Answer> {
    const { client, submissions } = this.deps;
    const board = await client.boardInPlay();
    if (!board) return { rows: [] };
    const key = canonical([client.server, board]);
    const fetchRows = async (): Promise<Answer> => {
      await submissions.flush();
      const answer = await post(client.server, 'rankings', { board, token: (await client.player()).token });
      const isRanked = typeof submissions.latest?.verdict === 'object' && submissions.isLatestOn(board);
      if (isRefusal(answer)) client.report(answer);
      // The win and the table must tell the same rank.
      else if (isRanked) submissions.setOwnRow(answer.own);
      return answer;
    };
    if (this.#cached?.board !== key || performance.now() - this.#cached.at > CACHE_TTL_MS)
      this.#cached = { board: key, at: performance.now(), answer: fetchRows() };
    return this.#cached.answer;
  }

  readFresh(): Promise<Answer> {
    this.#cached = undefined;
    return this.read();
  }

  invalidate(): void {
    this.#cached = undefined;
    this.deps.changed();
  }

  async #checkForNews(): Promise<boolean> {
    const known = await this.#cached?.answer;
    if (known && !isRefusal(known)) {
      const { version, slowdown = 1 } = known.id ? await changesOf(this.deps.client.server, known.id) : {};
      this.poller.slowdown = slowdown;
      if (version === undefined || version === known.version) return false;
    }
    this.invalidate();
    await this.read();
    return !!known;
  }
}
