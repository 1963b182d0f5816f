import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { quote } from '../../../src/core/util/errors.js';
import { csvOf } from '../csv.js';
import { openDatabase } from '../database/open.js';
import { removeBoard, removeRoom } from '../database/removal.js';
import type { Database } from '../database/schema.js';
import { addKey, invite, signInLink } from '../editors/editors.js';
import { SCORE_COLUMNS, listBoards, listRooms, listScores } from '../moderation/lists.js';
import { findScore, removeScoreAndName } from '../moderation/players.js';
import { defaultAddress, storedAddress } from '../public-url.js';
import { privateRoomId } from '../rooms/deal.js';
import type { Settings } from '../settings.js';
import { withoutControls } from '../text.js';
import { backUp, restore } from './backup.js';

interface Command {
  /** The fewest and the most words after its name. */
  readonly takes: readonly [number, number];
  /** Whether it makes a database where there is none. */
  readonly creates?: boolean;
  readonly run: (db: Database, words: string[], settings: Settings) => Promise<unknown>;
}

/** Lines of tab-separated text. Clients chose some of it, and must not be able to command a terminal. */
async function print(lines: Iterable<object> | AsyncIterable<object>, columns?: string[]): Promise<void> {
  let count = 0;
  for await (const line of lines) {
    const names = columns ?? Object.keys(line);
    if (!count++) console.log(names.join('\t'));
    console.log(names.map((name) => withoutControls(String((line as Record<string, unknown>)[name]))).join('\t'));
  }
  if (!count) console.error('There are none.');
}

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
  invite: {
    takes: [1, Infinity],
    creates: true,
    async run(db, words, { url, host, port, limits }) {
      const address = url ?? (await storedAddress(db)) ?? defaultAddress(host, port);
      console.log(signInLink(address, await invite(db, words.join(' '), limits.editors)));
    },
  },
  key: {
    takes: [1, Infinity],
    creates: true,
    run: async (db, words, { limits }) => console.log(await addKey(db, words.join(' '), limits.editors)),
  },
  boards: { takes: [0, 0], run: async (db) => print(await listBoards(db)) },
  scores: { takes: [0, 1], run: (db, [board]) => print(listScores(db, { board }), SCORE_COLUMNS.slice(0, 10)) },
  export: {
    takes: [0, 1],
    run: (db, [board]) => pipeline(csvOf(listScores(db, { board }), SCORE_COLUMNS), process.stdout, { end: false }),
  },
  rooms: { takes: [0, 0], run: async (db) => print(await listRooms(db)) },
  'remove-score': removal('score', async (db, id) => {
    const score = await findScore(db, id);
    if (score) await removeScoreAndName(db, score);
    return Number(!!score);
  }),
  'remove-board': removal('board', removeBoard),
  'remove-room': removal('room', async (db, id) => (await removeRoom(db, id)) || removeRoom(db, privateRoomId(id))),
  backup: {
    takes: [1, 1],
    run: (db, [file], { location }) => backUp(db, location, resolve(file)).then(() => console.log(`Wrote ${file}.`)),
  },
  restore: {
    creates: true,
    takes: [1, 1],
    run: (db, [file]) => restore(db, resolve(file)).then(() => console.log(`Restored ${file}.`)),
  },
};

export async function runCommand(settings: Settings): Promise<void> {
  const [name, ...words] = settings.words;
  if (name === 'limits') return Object.entries(settings.limits).forEach((limit) => console.log(limit.join('\t')));
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command ${quote(name)}. --help lists them.`);
  const { takes, creates, run } = COMMANDS[name];
  if (words.length < takes[0] || words.length > takes[1])
    throw new Error(
      `"${name}" was given too ${words.length < takes[0] ? 'little' : 'much'}. --help shows what it takes.`,
    );
  const db = await openDatabase(settings.location, { create: creates });
  try {
    await run(db, words, settings);
  } finally {
    await db.destroy();
  }
}
