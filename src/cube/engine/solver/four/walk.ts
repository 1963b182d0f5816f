import { NO_MOVE } from './moves.js';

export interface Walk {
  /** For each move, those that may come next. */
  readonly followers: readonly (readonly number[])[];
  /** A path ends with a move from this one up. The lower ones keep the goal, and are left to the next phase. */
  readonly firstEnding: number;
  /** Makes the move from the state at `depth`, and says whether the goal may be within `left` more. */
  step(depth: number, move: number, left: number): boolean;
  /** Takes a path to the goal, and says whether that is enough. The array is used again. */
  arrive(path: readonly number[]): boolean;
}

/** Tries every path of `length` moves, and returns whether it was stopped. It keeps its own stack, so that it can yield. */
export function* walk(way: Walk, length: number, last = NO_MOVE): Generator<void, boolean> {
  if (!length) return way.arrive([]);
  const path = new Array<number>(length).fill(0);
  const tried = new Array<number>(length).fill(0);
  for (let depth = 0, steps = 1; depth >= 0; steps++) {
    if (steps % 32768 === 0) yield;
    const moves = way.followers[depth ? path[depth - 1] : last];
    if (tried[depth] === moves.length) {
      tried[depth--] = 0;
      continue;
    }
    const move = (path[depth] = moves[tried[depth]++]);
    const left = length - depth - 1;
    if ((!left && move < way.firstEnding) || !way.step(depth, move, left)) continue;
    if (left) depth++;
    else if (way.arrive(path)) return true;
  }
  return false;
}
