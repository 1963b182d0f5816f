// What the commands list, a row at a time.
import { quote } from '../../../src/core/errors.js';
import type { RankingBoard } from '../../../src/core/protocol.js';
import type { Database } from '../database/schema.js';
import { type Score, rowOf, scoresOn } from '../rankings/scores.js';
import type { StoredDeal } from '../rooms/deal.js';

const PAGE = 1000;

export type Line = Record<string, string | number>;

const dateOf = (time: number): string => new Date(time).toISOString();

function describe({ id, site, about }: { id: string; site: string; about: string }): Line {
  const { game, place, picture = '', seed = '', options } = JSON.parse(about) as RankingBoard;
  return { board: id, site, game, options: JSON.stringify(options), seed, place, picture };
}

export async function* listBoards(db: Database): AsyncGenerator<Line> {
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
    .orderBy('played_at', 'desc')
    .execute();
  for (const board of boards) yield { ...describe(board), scores: board.rows ?? 0, played: dateOf(board.played_at) };
}

export async function* listScores(db: Database, only?: string): AsyncGenerator<Line> {
  const all = db.selectFrom('boards').selectAll().orderBy('site').orderBy('played_at', 'desc');
  const boards = await (only === undefined ? all : all.where('id', '=', only)).execute();
  if (only !== undefined && !boards.length) throw new Error(`There is no board ${quote(only)}. "boards" lists them.`);
  for (const board of boards) {
    const about = describe(board);
    let [rank, page]: [number, Score[]] = [0, []];
    do {
      page = await scoresOn(db, board.id, PAGE, page.at(-1));
      for (const one of page) {
        const { player, score, elapsed, moves, date } = rowOf(one, ++rank);
        yield { id: one.id, rank, name: player, score, seconds: elapsed / 1000, moves, date, ...about };
      }
    } while (page.length === PAGE);
  }
}

export async function* listRooms(db: Database): AsyncGenerator<Line> {
  for (const room of await db.selectFrom('rooms').selectAll().orderBy('opened_at', 'desc').execute()) {
    const { columns, rows } = (JSON.parse(room.deal) as StoredDeal).options;
    const name = room.name ?? '(private)';
    yield { id: room.id, site: room.site, name, pieces: columns * rows, opened: dateOf(room.opened_at) };
  }
}
