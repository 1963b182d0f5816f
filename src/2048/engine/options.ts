import { InputError, quote } from '../../core/util/errors.js';
import type { Grid } from '../../core/attributes/values.js';
import type { Cells } from './shift.js';

export const [SHORTEST_SIDE, LONGEST_SIDE] = [2, 16];
/** Low enough that every score stays a safe integer. */
export const HIGHEST_POWER = 40;

export interface Options2048 extends Grid {
  /** The tile that wins, or `null` for none. */
  readonly target: number | null;
  readonly position?: readonly number[];
}

/** The power of two of a tile's value. Throws where no tile of at least `least` has that value. */
export function powerOf(value: unknown, least = 2, otherwise = ''): number {
  for (let power = 1; power <= HIGHEST_POWER; power++) if (value === 2 ** power && value >= least) return power;
  throw new InputError(
    `${quote(value)} is not a power of two from ${least} to 2^${HIGHEST_POWER}, such as 2048${otherwise}.`,
  );
}

export const cellsOf = (tiles: readonly number[]): Cells => Uint8Array.from(tiles, (tile) => tile && powerOf(tile));
