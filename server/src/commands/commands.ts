import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { quote } from '../../../src/core/errors.js';
import { openDatabase } from '../database/open.js';
import type { Database } from '../database/schema.js';
import { removeScores } from '../rankings/scores.js';
import { privateRoomId } from '../rooms/deal.js';
import type { Settings } from '../settings.js';
import { withoutControls } from '../text.js';
import { backUp, restore } from './backup.js';
import { type Line, listBoards, listRooms, listScores } from './lists.js';

const CSV_COLUMNS = 'id rank name score seconds moves date board site game options seed place picture'.split(' ');

interface Command {
  /** The fewest and the most words after its name. */
  readonly takes: readonly [number, number];
  readonly run: (db: Database, words: string[], settings: Settings) => Promise<unknown>;
}

/** Lines of tab-separated text. Clients chose some of it, and must not be able to command a terminal. */
async function print(lines: AsyncIterable<Line>, columns?: string[]): Promise<void> {
  let count = 0;
  for await (const line of lines) {
    const names = columns ?? Object.keys(line);
    if (!count++) console.log(names.join('\t'));
    console.log(names.map((name) => withoutControls(String(line[name]))).join('\t'));
  }
  if (!count) console.error('There are none.');
}

/** Every text is quoted, and a formula also gets a `'` after a separator, as some spreadsheets split at `;` regardless. */
const writeCsv = (lines: AsyncIterable<Line>): Promise<void> =>
  pipeline(
    lines,
    stringify({
      header: true,
      columns: CSV_COLUMNS,
      bom: true,
      record_delimiter: 'windows',
      quoted_string: true,
      cast: { string: (text) => withoutControls(text).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'") },
    }),
    process.stdout,
    { end: false },
  );

/** A command that removes each of the things named. `remove` says how many it found. */
const removal = (what: string, remove: (db: Database, id: string) => Promise<number | bigint>): Command => ({
  takes: [1, Infinity],
  async run(db, ids) {
    const missing: string[] = [];
    for (const id of ids) {
      if (await remove(db, id)) console.log(`Removed the ${what} ${id}.`);
      else missing.push(`There is no ${what} ${quote(id)}. "${what}s" lists them.`);
    }
    if (missing.length) throw new Error(missing.join('\n'));
  },
});

const COMMANDS: Record<string, Command> = {
  boards: { takes: [0, 0], run: (db) => print(listBoards(db)) },
  scores: { takes: [0, 1], run: (db, [board]) => print(listScores(db, board), CSV_COLUMNS.slice(0, 10)) },
  export: { takes: [0, 1], run: (db, [board]) => writeCsv(listScores(db, board)) },
  rooms: { takes: [0, 0], run: (db) => print(listRooms(db)) },
  'remove-score': removal('score', async (db, id) => {
    const score = await db.selectFrom('scores').selectAll().where('id', '=', id).executeTakeFirst();
    return score ? removeScores(db, score.player, score.board) : 0;
  }),
  'remove-board': removal(
    'board',
    async (db, id) => (await db.deleteFrom('boards').where('id', '=', id).executeTakeFirst()).numDeletedRows,
  ),
  'remove-room': removal('room', async (db, id) => {
    const ids = [id, privateRoomId(id)];
    return (await db.deleteFrom('rooms').where('id', 'in', ids).executeTakeFirst()).numDeletedRows;
  }),
  backup: {
    takes: [1, 1],
    run: (db, [file], { location }) => backUp(db, location, resolve(file)).then(() => console.log(`Wrote ${file}.`)),
  },
  restore: {
    takes: [1, 1],
    run: (db, [file]) => restore(db, resolve(file)).then(() => console.log(`Restored ${file}.`)),
  },
};

export async function runCommand(settings: Settings): Promise<void> {
  const [name, ...words] = settings.words;
  if (name === 'limits') return Object.entries(settings.limits).forEach((limit) => console.log(limit.join('\t')));
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command ${quote(name)}. --help lists them.`);
  const { takes, run } = COMMANDS[name];
  if (words.length < takes[0] || words.length > takes[1])
    throw new Error(
      `"${name}" was given too ${words.length < takes[0] ? 'little' : 'much'}. --help shows what it takes.`,
    );
  const db = await openDatabase(settings.location, { create: name === 'restore' });
  try {
    await run(db, words, settings);
  } finally {
    await db.destroy();
  }
}
