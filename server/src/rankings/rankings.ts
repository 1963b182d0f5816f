import { clamp } from '../../../src/core/data.js';
import type { RankingRow, Routes } from '../../../src/core/protocol.js';
import { normalized } from '../../../src/core/unicode.js';
import type { Database, Tables } from '../database/schema.js';
import { DAY, type Limits } from '../limits.js';
import { BODIES, readJson } from '../messages.js';
import type { Caller, Rates } from '../rates.js';
import { Refused, refusing } from '../refusal.js';
import type { Win } from '../replays/jobs.js';
import type { Replays } from '../replays/replays.js';
import { hashOf, playerOf, randomId } from '../text.js';
import { type Board, readBoard } from './board.js';
import { isBetter, ownRow, removeScores, rowOf, scoreOf, scoresOn, trimBoard } from './scores.js';

const LONGEST_AGO = 30 * DAY;
const ROWS_TO_A_MILLISECOND = 5000;

type Start = Tables['starts'];
type Answer<Path extends keyof Routes> = Promise<Routes[Path][1]>;

/** Seeds that differ only in their Unicode form give one deal. */
const dealOf = ({ fixed }: Board, player: string, seed: string): string =>
  fixed ? player : hashOf(refusing('malformed', () => normalized(seed, 'NFC')));

const startOf = (db: Database, board: string, deal: string): Promise<Start | undefined> =>
  db.selectFrom('starts').selectAll().where('board', '=', board).where('deal', '=', deal).executeTakeFirst();

async function changeStart(db: Database, { board, deal }: Start, change: Partial<Start>): Promise<void> {
  await db.updateTable('starts').set(change).where('board', '=', board).where('deal', '=', deal).execute();
}

/** Notes that a board is in use. Whoever else changes it waits from here until this transaction ends. */
async function lockBoard(trx: Database, id: string): Promise<void> {
  await trx.updateTable('boards').set({ played_at: Date.now() }).where('id', '=', id).execute();
}

const unstarted = (): Refused => new Refused('unstarted', 'The server never heard this player start that game.');

/** Each public method answers the route of its name. */
export class Rankings {
  constructor(
    private readonly db: Database,
    private readonly limits: Limits,
    private readonly rates: Rates,
    private readonly replays: Replays,
  ) {}

  async starts(caller: Caller, body: string): Answer<'starts'> {
    const { token, seed, ago, ...given } = readJson(BODIES.starts, body);
    const started_at = Date.now() - Math.ceil(clamp(ago, 0, LONGEST_AGO));
    const player = await this.#player(caller, token);
    const board = readBoard(caller.site, given.board);
    const deal = dealOf(board, player, seed);
    await this.#ensureBoard(caller, board);
    await this.db.transaction().execute(async (trx) => {
      await lockBoard(trx, board.id);
      const first = await startOf(trx, board.id, deal);
      if (!first) return this.#addStart(trx, { board: board.id, deal, player, started_at });
      if (first.player !== player) throw new Refused('record', 'Another player started that deal first.');
      if (first.elapsed === null && started_at < first.started_at) await changeStart(trx, first, { started_at });
    });
    return {};
  }

  async wins(caller: Caller, body: string): Answer<'wins'> {
    const arrived = Date.now();
    const { token, name, seed, board } = await this.replays.run(caller, 'readWin', caller.site, body);
    const player = await this.#player(caller, token);
    const deal = dealOf(board, player, seed);
    const known = await startOf(this.db, board.id, deal);
    if (known?.player !== player) throw unstarted();
    const win = await this.replays.run(caller, 'judgeWin', board.about, body, known.log_length ?? 0);
    await this.db.transaction().execute(async (trx) => {
      await lockBoard(trx, board.id);
      const start = await startOf(trx, board.id, deal);
      if (start?.player !== player) throw unstarted();
      if (start.log_length !== null && start.log_length !== known.log_length && win.length > start.log_length)
        throw new Refused('busy', 'An earlier part of that game has only just been entered. Send it again.');
      const carriesOn = win.continued && start.log_hash === win.earlierHash;
      if (start.elapsed === null || carriesOn) await this.#enter(trx, start, win, name, arrived);
    });
    return { own: await this.#ownRow(caller, board.id, player) };
  }

  async rankings(caller: Caller, body: string): Answer<'rankings'> {
    const { token, board } = readJson(BODIES.rankings, body);
    const player = token && (await this.#player(caller, token));
    const { id } = readBoard(caller.site, board);
    const rows = (await scoresOn(this.db, id)).map((score, index) => rowOf(score, index + 1, player));
    return {
      rows,
      own: player ? (rows.find(({ self }) => self) ?? (await this.#ownRow(caller, id, player))) : undefined,
    };
  }

  async names(caller: Caller, body: string): Answer<'names'> {
    const { token, board, name } = readJson(BODIES.names, body);
    const player = await this.#player(caller, token);
    const { id } = readBoard(caller.site, board);
    await this.db.updateTable('scores').set({ name }).where('player', '=', player).where('board', '=', id).execute();
    return { own: await this.#ownRow(caller, id, player) };
  }

  async removals(caller: Caller, body: string): Answer<'removals'> {
    const player = await this.#player(caller, readJson(BODIES.removals, body).token);
    return { removed: await removeScores(this.db, player) };
  }

  async #player({ site }: Caller, token: string): Promise<string> {
    const player = playerOf(site, token);
    await this.rates.spend('player-requests', player);
    return player;
  }

  /** Finding a rank counts all the rows above it, which on a large board takes as long as a replay. */
  async #ownRow({ address }: Caller, board: string, player: string): Promise<RankingRow | undefined> {
    await this.rates.spend('address-replay-seconds', address, 0);
    const row = await ownRow(this.db, board, player);
    await this.rates.charge('address-replay-seconds', address, Math.floor((row?.rank ?? 0) / ROWS_TO_A_MILLISECOND));
    return row;
  }

  async #ensureBoard({ address }: Caller, { id, site, about }: Board): Promise<void> {
    const boards = this.db.selectFrom('boards');
    if (await boards.select('id').where('id', '=', id).executeTakeFirst()) return;
    await this.rates.spend('address-boards', address);
    const most = this.limits['site-boards'];
    const { count } = await boards
      .select(this.db.fn.countAll<number>().as('count'))
      .where('site', '=', site)
      .executeTakeFirstOrThrow();
    if (count >= most) throw new Refused('limit', `${site} has ${most} boards, which is the limit (site-boards).`);
    await this.db
      .insertInto('boards')
      .values({ id, site, about: JSON.stringify(about), starts: 0, played_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async #addStart(trx: Database, start: Pick<Start, 'board' | 'deal' | 'player' | 'started_at'>): Promise<void> {
    const most = this.limits['board-starts'];
    const { numUpdatedRows } = await trx
      .updateTable('boards')
      .set((row) => ({ starts: row('starts', '+', 1) }))
      .where('id', '=', start.board)
      .where('starts', '<', most)
      .executeTakeFirst();
    if (!numUpdatedRows)
      throw new Refused('limit', `That board has ${most} starts, which is the limit (board-starts).`);
    await trx.insertInto('starts').values(start).execute();
  }

  /** Uses up a start, and keeps the better of this game and the player's row. A game that goes on keeps its time. */
  async #enter(trx: Database, start: Start, win: Win, name: string, arrived: number): Promise<void> {
    const { board, player } = start;
    const elapsed = start.elapsed ?? Math.max(arrived - start.started_at, win.elapsed);
    await changeStart(trx, start, { elapsed, log_length: win.length, log_hash: win.hash });
    const old = await scoreOf(trx, board, player);
    const { moves } = win;
    const score = { id: randomId(), board, player, name, minus_score: 0 - win.score, elapsed, moves, won_at: arrived };
    if (old) {
      const kept = { ...(isBetter(score, old) ? score : old), id: old.id, name: name || old.name };
      await trx.updateTable('scores').set(kept).where('id', '=', old.id).execute();
    } else {
      await trx.insertInto('scores').values(score).execute();
      await trimBoard(trx, board, this.limits['board-rows']);
    }
  }
}
