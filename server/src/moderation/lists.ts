// The boards, scores and rooms, as commands and the dashboard list them.
import type { RankingBoard } from '../../../src/core/online/protocol.js';
import { quote } from '../../../src/core/util/errors.js';
import { PRIVATE_NAME, type BoardItem, type RoomItem, type ScoreItem } from '../../shared/types.js';
import type { Database } from '../database/schema.js';
import { RANK_COLUMNS, VISIBILITY, type Score, rowOf, scoresOn } from '../rankings/scores.js';
import { Refused } from '../refusal.js';
import type { StoredDeal } from '../rooms/deal.js';

const PAGE = 1000;

export const SCORE_COLUMNS = 'id rank name score seconds moves date board site game options seed place picture'.split(
  ' ',
);

/** Without a field, it is all of them. */
export interface Range {
  readonly site?: string;
  readonly limit?: number;
  readonly offset?: number;
}

type About = Omit<BoardItem, 'scores' | 'leader' | 'played'>;

const dateOf = (time: number): string => new Date(time).toISOString();

function describe({ id, site, about }: { id: string; site: string; about: string }): About {
  const { game, place, picture = '', seed = '', options } = JSON.parse(about) as RankingBoard;
  return { board: id, site, game, options: JSON.stringify(options), seed, place, picture };
}

export async function listBoards(db: Database, { site, limit, offset = 0 }: Range = {}): Promise<BoardItem[]> {
  const boards = await db
    .selectFrom('boards')
    .selectAll()
    .select((row) =>
      row
        .selectFrom('scores')
        .select(db.fn.countAll<number>().as('count'))
        .whereRef('board', '=', 'boards.id')
        .as('rows'),
    )
    .select((row) =>
      row
        .selectFrom('scores')
        .select('name')
        .whereRef('board', '=', 'boards.id')
        .where('held', '=', VISIBILITY.public)
        .orderBy(RANK_COLUMNS)
        .limit(1)
        .as('leader'),
    )
    .$if(!!site, (query) => query.where('site', '=', site!))
    .orderBy('played_at', 'desc')
    .orderBy('id')
    .$if(!!limit, (query) => query.limit(limit!).offset(offset))
    .execute();
  return boards.map((board) => ({
    ...describe(board),
    scores: board.rows ?? 0,
    leader: board.leader ?? '',
    played: dateOf(board.played_at),
  }));
}

export function lineOf(one: Score, rank: number): ScoreItem {
  const { player, score, elapsed, moves, date } = rowOf(one, rank);
  const place = one.held === VISIBILITY.waiting ? 'waiting' : one.held === VISIBILITY.hidden ? 'hidden' : rank;
  return { id: one.id, rank: place, name: player, score, seconds: elapsed / 1000, moves, date };
}

/** Each board's rows by their rank, and then those that others don't see. */
export async function* listScores(
  db: Database,
  { site, board: only }: { site?: string; board?: string },
): AsyncGenerator<ScoreItem & About> {
  const boards = await db
    .selectFrom('boards')
    .selectAll()
    .$if(!!site, (query) => query.where('site', '=', site!))
    .$if(only !== undefined, (query) => query.where('id', '=', only!))
    .orderBy('site')
    .orderBy('played_at', 'desc')
    .execute();
  if (only !== undefined && !boards.length)
    throw new Refused('missing', `There is no board ${quote(only)}. "boards" lists them.`);
  for (const board of boards) {
    const about = describe(board);
    for (const held of Object.values(VISIBILITY)) {
      let [rank, page]: [number, Score[]] = [0, []];
      do {
        page = await scoresOn(db, board.id, PAGE, page.at(-1), held);
        for (const one of page) yield { ...lineOf(one, ++rank), ...about };
      } while (page.length === PAGE);
    }
  }
}

export async function listRooms(db: Database, { site, limit, offset = 0 }: Range = {}): Promise<RoomItem[]> {
  const rooms = await db
    .selectFrom('rooms')
    .selectAll()
    .$if(!!site, (query) => query.where('site', '=', site!))
    .orderBy('opened_at', 'desc')
    .orderBy('id')
    .$if(!!limit, (query) => query.limit(limit!).offset(offset))
    .execute();
  return rooms.map((room) => {
    const { columns, rows } = (JSON.parse(room.deal) as StoredDeal).options;
    return {
      id: room.id,
      site: room.site,
      name: room.name ?? PRIVATE_NAME,
      pieces: columns * rows,
      opened: dateOf(room.opened_at),
    };
  });
}
