/** Expectimax on one board. Its moves are numbered as in `DIRECTIONS`. */
export interface Search {
  /** The boards looked at so far. */
  nodes: number;
  /**
   * The worth to be expected of a move, with `depth` more moves to follow. New tiles are not followed
   * once the chance of getting there is under `rarest`. -Infinity where the move changes nothing.
   */
  rate(move: number, depth: number, rarest: number): number;
}
