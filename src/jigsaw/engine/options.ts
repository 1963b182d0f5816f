import { InputError, quote } from '../../core/errors.js';
import type { Size } from '../../core/game.js';
import { type Grid, checkName, checkWhole } from '../../core/values.js';
import { CUT_NAMES, type CutName } from './cuts.js';

export const [FEWEST_PIECES, MOST_PIECES] = [4, 10_000];
export const LONGEST_SNAP = 2;
export const SNAP_RULES = ['free', 'grid'] as const;
export type SnapRule = (typeof SNAP_RULES)[number];

/** A piece's sides are multiples of this, so that every centre is at whole units. */
export const GRAIN = 4;
export const [SHORTEST_PIECE, LONGEST_PIECE] = [40, 8000];

/** `width` and `height` are the frame's. */
export interface JigsawOptions extends Grid, Size {
  readonly cut: CutName;
  readonly snap: SnapRule;
  /** In piece widths. */
  readonly snapDistance: number;
  readonly rotation: boolean;
}

function checkSide(name: string, length: unknown, pieces: number): number {
  const side = checkWhole(name, length, pieces * SHORTEST_PIECE, pieces * LONGEST_PIECE);
  if (side % (pieces * GRAIN)) throw new InputError(`${name} must be a multiple of ${pieces * GRAIN}, not ${side}.`);
  return side;
}

export function readOptions(options: Readonly<Record<string, unknown>>): JigsawOptions {
  const [columns, rows] = ['columns', 'rows'].map((side) => checkWhole(side, options[side], 1, MOST_PIECES));
  const { snapDistance, rotation } = options;
  checkWhole('columns × rows', columns * rows, FEWEST_PIECES, MOST_PIECES);
  if (typeof snapDistance !== 'number' || !(snapDistance >= 0 && snapDistance <= LONGEST_SNAP))
    throw new InputError(`snapDistance must be a number from 0 to ${LONGEST_SNAP}, not ${quote(snapDistance)}.`);
  if (typeof rotation !== 'boolean') throw new InputError(`rotation must be true or false, not ${quote(rotation)}.`);
  return {
    columns,
    rows,
    width: checkSide('width', options.width, columns),
    height: checkSide('height', options.height, rows),
    cut: checkName('cut', options.cut, CUT_NAMES),
    snap: checkName('snap', options.snap, SNAP_RULES),
    snapDistance,
    rotation,
  };
}
