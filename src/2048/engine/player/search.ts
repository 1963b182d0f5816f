/** Expectimax on one board. Its moves are numbered as in `DIRECTIONS`. */
export interface Search {
  /** The boards looked at so far. */
  nodes: number;
  /**
   * The worth to be expected of a move, with `depth` more moves to follow. New tiles are not followed
   * once the chance of getting there is under `rarest`. -Infinity where the move changes nothing.
   */
  rate(move: number, depth: number, rarest: number): Generator<void, number>;
}

/** Before the last move of a line, a new 4 is worth its own look only on a board with fewer empty cells than this. */
export const ROOMY = 3;
