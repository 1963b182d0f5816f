// What the worker does: all that reads a stranger's record.
import { atOnce, canonical } from '../../../src/core/util/data.js';
import { quote } from '../../../src/core/util/errors.js';
import type { Difficulty } from '../../../src/core/game/game.js';
import type { RankingBoard, RoomDeal } from '../../../src/core/online/protocol.js';
import { openRecord, replay } from '../../../src/core/records/replay.js';
import { verifyAmong } from '../../../src/core/records/verify.js';
import { WorkBudget } from '../../../src/core/game/work.js';
import { jigsaw } from '../../../src/jigsaw/engine/game.js';
import type { JigsawOptions } from '../../../src/jigsaw/engine/options.js';
import { LONGEST_SEED } from '../limits.js';
import { BODIES, OPEN_MESSAGE, readJson } from '../messages.js';
import { type Board, gameNamed, rankedOptions, readBoard } from '../rankings/board.js';
import { Refused, refusing } from '../refusal.js';
import { readRoomOptions } from '../rooms/deal.js';
import { MAX_LOG_WORK } from '../rooms/work.js';
import { hashOf } from '../ids.js';

export interface Win {
  readonly moves: number;
  readonly score: number;
  readonly elapsed: number;
  /** Whether it is a scored game that went on after its win. */
  readonly continued: boolean;
  /** Of the log, up to its cursor. */
  readonly length: number;
  readonly hash: string;
  /** Of as much of the log as was entered before. */
  readonly earlierHash: string;
}

/** A game that a room is made from. */
export interface InitialGame {
  readonly options: JigsawOptions;
  readonly difficulty: Difficulty;
  readonly about: RoomDeal['about'];
  readonly seed: string;
  readonly assisted: boolean;
  readonly elapsed: number;
  readonly work: number;
  /** The JSON of each. */
  readonly moves: readonly string[];
}

function seedOf({ seed }: Record<string, unknown>): string {
  if (typeof seed === 'string' && seed.length <= LONGEST_SEED) return seed;
  throw new Refused('record', `The record's seed must be text, of up to ${LONGEST_SEED} characters.`);
}

/** Who claims which win. That is enough to refuse many without a replay. */
function readWin(
  site: string,
  body: string,
): { token: string; name: string; waited: number; seed: string; board: Board } {
  const { token, name, record, board, waited = 0 } = readJson(BODIES.wins, body);
  return { token, name, waited, seed: seedOf(record), board: readBoard(site, board) };
}

function verifyWin(board: RankingBoard, body: string, earlierLength: number): Win {
  const { record } = readJson(BODIES.wins, body);
  const game = gameNamed(board.game);
  const verdict = verifyAmong([game], record, { seed: board.seed });
  if (!verdict.valid) throw new Refused('record', verdict.reason);
  if (canonical(rankedOptions(game, verdict.options)) !== canonical(board.options))
    throw new Refused('record', `The record is of another board. It has the options ${quote(verdict.options)}.`);
  if (verdict.assisted) throw new Refused('record', 'That game was played with help.');
  if (game.endless?.(verdict.options)) {
    if (!atOnce(replay(game, record, { verdictOnly: true })).ending)
      throw new Refused('record', 'That game is not over.');
  } else if (!verdict.won) throw new Refused('record', 'That game was not won.');
  const log = (record.log as unknown[]).slice(0, record.cursor as number);
  return {
    moves: verdict.moves,
    score: verdict.score,
    elapsed: Math.round(record.elapsed as number),
    continued: !!game.scored && !!record.continued,
    length: log.length,
    hash: hashOf(log),
    earlierHash: hashOf(log.slice(0, earlierLength)),
  };
}

function readInitialGame(json: string, mostMoves: number): InitialGame {
  const [, { record, about }] = readJson(OPEN_MESSAGE, json);
  return refusing('record', () => {
    const seed = seedOf(record);
    if (record.game === jigsaw.name) readRoomOptions(record.options);
    const { log, cursor } = record;
    if (Array.isArray(log) && Number.isInteger(cursor)) record.log = log.slice(0, cursor as number);
    // Counted as `verify()` counts it.
    const budget = new WorkBudget(MAX_LOG_WORK);
    const match = atOnce(replay(jigsaw, openRecord(record, budget), { budget, verdictOnly: true }));
    if (match.completed) throw new Refused('record', 'That game is already won.');
    if (match.history.cursor > mostMoves)
      throw new Refused('too-large', `A room can be made from a game of up to ${mostMoves} moves (room-moves).`);
    const { options, difficulty } = match.deal;
    const moves = match.history.log.map((move) => JSON.stringify(move));
    // A cap, so that later sums stay safe integers.
    const elapsed = Math.round(Math.min(match.elapsed, 1e13));
    return {
      options,
      difficulty,
      about,
      seed,
      assisted: match.assisted,
      elapsed,
      work: Math.ceil(budget.spent),
      moves,
    };
  });
}

export const JOBS = { readWin, verifyWin, readInitialGame };
export type Jobs = typeof JOBS;
