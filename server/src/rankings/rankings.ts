import { normalized } from '../../../src/core/attributes/unicode.js';
import type { RankingRow, Routes } from '../../../src/core/online/protocol.js';
import { clamp } from '../../../src/core/util/data.js';
import { isDay, today } from '../../../src/core/util/days.js';
import type { Caller } from '../caller.js';
import type { Database } from '../database/schema.js';
import { DAY, type Limits } from '../limits.js';
import { BODIES, readJson } from '../messages.js';
import type { Names } from '../moderation/names.js';
import { moderationOf } from '../moderation/players.js';
import { publishedBoard } from '../published/boards.js';
import { isLockedOut } from '../published/race.js';
import { rewardFor } from '../published/rewards.js';
import type { Rates } from '../rates.js';
import { Refused, refusing } from '../refusal.js';
import type { Replays } from '../replays/replays.js';
import { playerOf, hashOf } from '../ids.js';
import { Throttle } from '../throttle.js';
import { storedId } from './aliases.js';
import { type Board, readBoard } from './board.js';
import { addBoard, addStart, changeStart, storeWin, lockBoard, startOf } from './store.js';
import { markChanged, ownRow, removeScores } from './scores.js';
import { TopRows } from './top-rows.js';

const MAX_BACKDATE_MS = 30 * DAY;
const ROWS_TO_A_MILLISECOND = 5000;
/** Where each day begins first. */
const EARLIEST_ZONE = 'Pacific/Kiritimati';

export type Answer<Path extends keyof Routes> = Promise<Routes[Path][1]>;

/** Seeds that differ only in their Unicode form give one deal. */
const dealOf = ({ fixed }: Board, player: string, seed: string): string =>
  fixed ? player : hashOf(refusing('malformed', () => normalized(seed, 'NFC')));

/** Trusts the client's delay, as a script could fake its time anyway. */
const timeAgo = (ago: number, now = Date.now()): number => now - Math.ceil(clamp(ago, 0, MAX_BACKDATE_MS));

const unstarted = (): Refused => new Refused('unstarted', 'The server never heard this player start that game.');

/** Each public method answers the route of its name. */
export class Rankings {
  readonly top: TopRows;
  readonly #newBoards = new Throttle();

  constructor(
    private readonly db: Database,
    private readonly limits: Limits,
    private readonly rates: Rates,
    private readonly replays: Replays,
    private readonly publicNames: Names,
  ) {
    this.top = new TopRows(db);
  }

  async starts(caller: Caller, body: string): Answer<'starts'> {
    const { db, limits } = this;
    const { token, seed, ago, ...given } = readJson(BODIES.starts, body);
    const started_at = Math.max(timeAgo(ago), caller.puzzle?.opens ?? 0);
    caller.puzzle?.checkNotClosed();
    const player = await this.#player(caller, token);
    const board = await this.#stored(caller, readBoard(caller.site, given.board));
    const deal = dealOf(board, player, seed);
    if (!(await db.selectFrom('boards').select('id').where('id', '=', board.id).executeTakeFirst())) {
      await this.rates.spend('address-boards', caller.address);
      await this.#newBoards.run(caller.address, () => addBoard(db, caller, board, limits));
    }
    await db.transaction().execute(async (trx) => {
      await lockBoard(trx, board.id);
      const first = await startOf(trx, board.id, deal);
      if (!first) return addStart(trx, { board: board.id, deal, player, started_at, source: caller.source }, limits);
      if (first.player !== player) throw new Refused('record', 'Another player started that deal first.');
      if (first.elapsed === null && started_at < first.started_at) await changeStart(trx, first, { started_at });
    });
    return {};
  }

  async wins(caller: Caller, body: string): Answer<'wins'> {
    const arrived = Date.now();
    caller.puzzle?.checkNotClosed();
    const { token, name, seed, waited, ...given } = await this.replays.run(caller, 'readWin', caller.site, body);
    const player = await this.#player(caller, token);
    // Here and not at the start, as a latecomer may be let in while they play.
    if (caller.puzzle && (await isLockedOut(this.db, caller.puzzle, player)))
      throw new Refused('closed', 'This race takes no new players.');
    const board = await this.#stored(caller, given.board);
    const deal = dealOf(board, player, seed);
    const known = await startOf(this.db, board.id, deal);
    if (known?.player !== player) throw unstarted();
    const win = await this.replays.run(caller, 'verifyWin', board.about, body, known.log_length ?? 0);
    await this.db.transaction().execute(async (trx) => {
      await lockBoard(trx, board.id);
      const start = await startOf(trx, board.id, deal);
      if (start?.player !== player) throw unstarted();
      if (start.log_length !== null && start.log_length !== known.log_length && win.length > start.log_length)
        throw new Refused('busy', 'An earlier part of that game has only just been entered. Send it again.');
      const carriesOn = win.continued && start.log_hash === win.earlierHash;
      const wonAt = Math.max(timeAgo(waited, arrived), start.started_at);
      if (start.elapsed === null || carriesOn) await storeWin(trx, start, { ...win, name, wonAt }, this.limits);
    });
    const reward = await rewardFor(this.db, { ...caller, player }, true);
    return { own: await this.#ownRow(caller, board.id, player), reward };
  }

  async rankings(caller: Caller, body: string): Answer<'rankings'> {
    const { token, board } = readJson(BODIES.rankings, body);
    const player = token && (await this.#player(caller, token));
    const { id } = await this.#stored(caller, readBoard(caller.site, board));
    const { rows: top, version } = await this.top.read(id);
    const shown = await this.publicNames.filterFor(caller.site);
    const rows = top.map((one) => asShown(one.player === player ? { ...one.row, self: true } : one.row, shown));
    const own = player ? (rows.find(({ self }) => self) ?? (await this.#ownRow(caller, id, player))) : undefined;
    return { rows, own, id, version };
  }

  async names(caller: Caller, body: string): Answer<'names'> {
    const { token, board, ...given } = readJson(BODIES.names, body);
    const player = await this.#player(caller, token);
    const { id } = await this.#stored(caller, readBoard(caller.site, board));
    const { name } = await moderationOf(this.db, player, given.name);
    if (given.name && !name) throw new Refused('removed', 'An editor has removed that name.');
    // A name that the player regrets must go from their earlier rows too.
    await this.db
      .updateTable('scores')
      .set({ name })
      .where('player', '=', player)
      .where((row) => row.or([row('board', '=', id), row('name', '!=', '')]))
      .execute();
    await markChanged(this.db, { player });
    return { own: await this.#ownRow(caller, id, player) };
  }

  async removals(caller: Caller, body: string): Answer<'removals'> {
    const player = await this.#player(caller, readJson(BODIES.removals, body).token);
    await this.db.updateTable('puzzle_racers').set({ name: '' }).where('player', '=', player).execute();
    return { removed: await removeScores(this.db, player) };
  }

  async #stored({ address, puzzle }: Caller, board: Board): Promise<Board> {
    if (puzzle) return publishedBoard(puzzle, board);
    const { seed } = board.about;
    if (isDay(seed) && seed > today(EARLIEST_ZONE))
      throw new Refused('closed', `${seed} has not begun anywhere yet, so it has no ranking. Check the device's date.`);
    return { ...board, id: await storedId(this.db, board, () => this.rates.spend('address-boards', address)) };
  }

  async #player({ site }: Caller, token: string): Promise<string> {
    const player = playerOf(site, token);
    await this.rates.spend('player-requests', player);
    return player;
  }

  /** Finding a rank counts all the rows above it, which on a large board takes as long as a replay. */
  async #ownRow({ address, site }: Caller, board: string, player: string): Promise<RankingRow | undefined> {
    await this.rates.spend('address-replay-seconds', address, 0);
    const row = await ownRow(this.db, board, player);
    await this.rates.charge('address-replay-seconds', address, Math.floor((row?.rank ?? 0) / ROWS_TO_A_MILLISECOND));
    return row && asShown(row, await this.publicNames.filterFor(site));
  }
}

/** A player always sees their own name, and is told where others don't. */
function asShown(row: RankingRow, shown: (name: string) => string): RankingRow {
  const player = shown(row.player);
  return player === row.player ? row : row.self ? { waiting: 'name', ...row } : { ...row, player };
}
