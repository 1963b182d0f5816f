import { isObject } from './data.js';
import { InputError, messageOf, quote } from './errors.js';
import { DIFFICULTIES, type Difficulty, type Ending, type Game, type GameTypes, type Options } from './game.js';
import { Match } from './match.js';
import { LONGEST_TIME_LIMIT, checkWhole } from './values.js';

/** The highest format that this release reads. Each game says which one its options need. */
export const NEWEST_FORMAT = 1;
export const LARGEST_MOVE_LIMIT = 1e9;
const LARGEST_RECORD = 32e6;
/** The least work that a move counts as, in the units of `Board.cost`. */
const MOVE_COST = 100;

/** A game as JSON: its deal and its moves. */
export interface GameRecord<GameOptions = object, Move = unknown> {
  format: number;
  /** The tag's standard name. */
  game: string;
  options: GameOptions;
  seed: string;
  log: Move[];
  /** How many moves of the log are played. The rest are the redo. */
  cursor: number;
  /** Milliseconds of play. */
  elapsed: number;
  assisted: boolean;
  ended: Ending | null;
  /** Whether play went on after the win. */
  continued: boolean;
  difficulty: Difficulty;
  /** A URL, or `hash:` and a digest of the content. */
  picture?: string;
}

export type RecordOf<T extends GameTypes> = GameRecord<Options<T>, T['move']>;

/** Everything but the log, whose length would make frequent saving slow. */
export function recordHead<T extends GameTypes>(match: Match<T>): Omit<RecordOf<T>, 'log'> {
  const { options, seed, difficulty, picture } = match.deal;
  return {
    format: match.game.formatFor(options),
    game: match.game.name,
    options,
    seed,
    cursor: match.history.cursor,
    elapsed: match.elapsed,
    assisted: match.assisted,
    ended: match.ending ?? null,
    continued: match.continued,
    difficulty,
    ...(picture && { picture }),
  };
}

/** A record that shares nothing with the match. */
export const toRecord = <T extends GameTypes>(match: Match<T>): RecordOf<T> =>
  JSON.parse(JSON.stringify({ ...recordHead(match), log: match.history.log })) as RecordOf<T>;

function refuse(reason: string): never {
  throw new InputError(`The record can't be used. ${reason}`, 'record');
}

/** Runs `read`, and reports its complaint as one about the record. */
function inRecord<Value>(read: () => Value, where = ''): Value {
  try {
    return read();
  } catch (error) {
    return refuse(where + messageOf(error));
  }
}

/** A private copy of a record or its JSON, of which only the size and the format are checked. */
export function openRecord(given: unknown): Record<string, unknown> {
  const json = typeof given === 'string' ? given : (inRecord(() => JSON.stringify(given)) ?? 'null');
  if (json.length > LARGEST_RECORD) refuse('It is larger than 32 MB.');
  // Trimming also drops the byte order mark of a file saved on Windows.
  const record = inRecord((): unknown => JSON.parse(json.trim()), 'It is not JSON: ');
  if (!isObject(record)) refuse('Give the object that save() returns, or its JSON.');
  const format = inRecord(() => checkWhole('Its format', record.format, 1, Number.MAX_SAFE_INTEGER));
  if (format > NEWEST_FORMAT)
    refuse(`Its format, ${format}, is newer than this release reads. Update puzzle-elements.`);
  return record;
}

export function readOptions<T extends GameTypes>(game: Game<T>, options: unknown): Options<T> {
  if (!isObject(options)) throw new InputError('options must be an object.');
  const { timeLimit, moveLimit } = options;
  if (timeLimit != null && !(typeof timeLimit === 'number' && timeLimit > 0 && timeLimit <= LONGEST_TIME_LIMIT)) {
    throw new InputError(`timeLimit must be a number of seconds, not ${quote(timeLimit)}.`);
  }
  return {
    ...game.readOptions(options),
    ...(timeLimit != null && { timeLimit }),
    ...(moveLimit != null && { moveLimit: checkWhole('moveLimit', moveLimit, 1, LARGEST_MOVE_LIMIT) }),
  };
}

/** Rebuilds the match of an opened record. It yields after every move, and refuses to do more than `workLimit`. */
export function* replay<T extends GameTypes>(
  game: Game<T>,
  record: Record<string, unknown>,
  workLimit = Infinity,
): Generator<void, Match<T>> {
  const { seed, log, elapsed, picture } = record;
  if (record.game !== game.name) refuse(`It is for ${quote(record.game)}, not for ${game.name}.`);
  if (typeof seed !== 'string') refuse('Its seed must be text.');
  if (!Array.isArray(log)) refuse('Its log must be a list of moves.');
  if (typeof elapsed !== 'number' || !(elapsed >= 0 && elapsed <= Number.MAX_SAFE_INTEGER)) {
    refuse('Its elapsed time must be a number of milliseconds.');
  }
  const cursor = inRecord(() => checkWhole('Its cursor', record.cursor, 0, log.length));
  const options = inRecord(() => readOptions(game, record.options));

  const needed = game.formatFor(options);
  // An older release would pass over the new rule, and so play another game.
  if (Number(record.format) < needed) refuse(`Its options need format ${needed}.`);

  let work = 0;
  const spend = (cost: number): void => {
    if ((work += cost) > workLimit) refuse('It would take too much work to replay.');
  };
  spend(log.length * MOVE_COST + (game.dealCost?.(options) ?? 0));
  const difficulty = DIFFICULTIES.find((name) => name === record.difficulty) ?? 'medium';
  const deal = { options, seed, difficulty, picture: typeof picture === 'string' ? picture : undefined };
  const match = inRecord(() => new Match(game, deal));
  for (const [index, entry] of log.entries()) {
    const move = inRecord(() => game.readMove(entry, options), `Move ${index + 1}: `);
    spend(match.board.cost?.(move) ?? 0);
    if (!match.replay(move)) refuse(`Move ${index + 1}, ${quote(entry)}, is against the rules.`);
    yield;
  }
  const [assisted, continued] = [Boolean(record.assisted), Boolean(record.continued)];
  match.resumeAt({ cursor, elapsed, assisted, continued, timedOut: record.ended === 'time' });
  return match;
}
