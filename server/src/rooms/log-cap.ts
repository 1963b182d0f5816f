// A room's record must always pass `verify()`, which allows 1e9 units of work, and its jigsaw must always be
// finishable. So the work is shared out: first to any move, then to those that help, and last to those that help
// enough for what they cost. All the help that 10,000 pieces can need is 30,000, which the rest pays for.
import { openRecord } from '../../../src/core/replay.js';
import { WorkBudget } from '../../../src/core/work.js';
import type { JigsawStep, PieceBoard } from '../../../src/jigsaw/engine/board.js';
import { type JigsawMove, readMove } from '../../../src/jigsaw/engine/moves.js';
import { NONE } from '../../../src/jigsaw/engine/pattern.js';
import { namedBy } from '../../../src/jigsaw/engine/referee.js';

export const ORDINARY_WORK = 4e8;
const HELPFUL_WORK = 5e8;
const WORK_FOR_HELP = 13_000;

export function workOf(task: (budget: WorkBudget) => unknown): number {
  const budget = new WorkBudget(Infinity);
  budget.run(() => task(budget));
  return Math.ceil(budget.spent);
}

/** Plays a move, and counts what it adds to the work of `verify()`. Wrapping it as a record makes that a bit too much. */
function playCounted(board: PieceBoard, move: JigsawMove): { step?: JigsawStep; work: number } {
  let step: JigsawStep | undefined;
  const work = workOf((budget) => {
    openRecord({ format: 1, move }, budget);
    step = board.play(readMove(move, board.options));
  });
  return { step, work };
}

/** 1 for a piece in its place. On the grid a misplaced one is in the way: -2 in the frame, and -1 against it. */
function standingOf(board: PieceBoard, piece: number): number {
  const { pattern, options } = board;
  if (board.isHome(piece)) return 1;
  if (options.snap === 'free' || board.inTray[piece]) return 0;
  const { x, y } = board.at(piece);
  if (pattern.ownerAt({ x, y }) !== NONE) return -2;
  const isNear = (along: number, length: number, cell: number): boolean => along >= -cell && along <= length + cell;
  return isNear(x, options.width, pattern.width) && isNear(y, options.height, pattern.height) ? -1 : 0;
}

function survey(board: PieceBoard, pieces: readonly number[]): { placed: number; standing: number } {
  const standings = pieces.map((piece) => standingOf(board, piece));
  return {
    placed: board.joins + standings.filter((standing) => standing > 0).length,
    standing: standings.reduce((sum, standing) => sum + standing, board.joins),
  };
}

/** Plays a move on a board whose log has taken `spent`, unless the rules or the cap forbid it. */
export function playWithinCap(
  board: PieceBoard,
  move: JigsawMove,
  spent: number,
  isLong: boolean,
): { step: JigsawStep; work: number } | 'illegal' | 'log-full' {
  const pieces = isLong || spent > ORDINARY_WORK ? board.withGroups(namedBy(move)) : undefined;
  const before = pieces && survey(board, pieces);
  const { step, work } = playCounted(board, move);
  if (!step) return 'illegal';
  if (!pieces || !before || board.solved) return { step, work };
  const after = survey(board, pieces);
  const [placed, help] = [after.placed - before.placed, after.standing - before.standing];
  if (spent > HELPFUL_WORK ? work <= help * WORK_FOR_HELP : placed > 0 || help > 0) return { step, work };
  board.revert(step);
  return 'log-full';
}
