import { clamp, isObject } from '../../core/data.js';
import { InputError, quote } from '../../core/errors.js';
import { checkName, checkWhole } from '../../core/values.js';
import { spend } from '../../core/work.js';
import { CUTS } from './cuts.js';
import type { JigsawOptions } from './options.js';

/** Puts a piece down with its group. `rotation` is in degrees, clockwise from upright. */
export interface PutMove {
  readonly piece: number;
  readonly x: number;
  readonly y: number;
  readonly rotation?: number;
}

/** Turns several pieces and their groups as one block, by `turn` degrees clockwise, and shifts them. */
export interface ShiftMove {
  readonly pieces: readonly number[];
  readonly dx: number;
  readonly dy: number;
  readonly turn?: number;
}

export type JigsawMove =
  | PutMove
  | ShiftMove
  /** Returns single pieces to the tray. */
  | { readonly stow: readonly number[] }
  | { readonly tray: 'fill' | 'empty' }
  | { readonly arrange: true };

/** Far beyond any table, and small enough for exact sums. */
const FARTHEST = 1e9;

function readLength(name: string, value: unknown): number {
  if (typeof value !== 'number' || !Number.isFinite(value))
    throw new InputError(`${name} must be a number, not ${quote(value)}.`);
  return Math.round(clamp(value, -FARTHEST, FARTHEST)) + 0;
}

export function readMove(move: unknown, { columns, rows, cut }: JigsawOptions): JigsawMove {
  const angle = 360 / CUTS[cut].steps.length;
  const readPiece = (piece: unknown): number => checkWhole('piece', piece, 0, columns * rows - 1);
  const readPieces = (name: string, list: unknown): number[] => {
    if (!Array.isArray(list) || !list.length)
      throw new InputError(`${name} must be a list of one or more ids, not ${quote(list)}.`);
    spend(list.length * 150);
    return [...new Set(Array.from(list, readPiece))];
  };
  const readAngle = (name: string, degrees: unknown): number => {
    if (typeof degrees !== 'number' || degrees % angle !== 0)
      throw new InputError(`${name} must be degrees in steps of ${angle}, not ${quote(degrees)}.`);
    return ((degrees % 360) + 360) % 360;
  };

  const { piece, x, y, rotation, pieces, dx, dy, turn, stow, tray, arrange } = isObject(move) ? move : ({} as never);
  if (piece !== undefined) {
    const put = { piece: readPiece(piece), x: readLength('x', x), y: readLength('y', y) };
    return rotation == null ? put : { ...put, rotation: readAngle('rotation', rotation) };
  }
  if (pieces !== undefined) {
    const shift = { pieces: readPieces('pieces', pieces), dx: readLength('dx', dx), dy: readLength('dy', dy) };
    // No number this small is a whole step in degrees, so it can only count steps.
    const inSteps = turn === true || (Number.isInteger(turn) && Math.abs(turn as number) <= 6);
    const degrees = turn == null || turn === false ? 0 : readAngle('turn', inSteps ? Number(turn) * angle : turn);
    return degrees ? { ...shift, turn: degrees } : shift;
  }
  if (stow !== undefined) return { stow: readPieces('stow', stow) };
  if (tray !== undefined) return { tray: checkName('tray', tray, ['fill', 'empty']) };
  if (arrange === true) return { arrange };
  throw new InputError(`${quote(move)} is not a move. Use {piece, x, y, rotation?} or {pieces, dx, dy, turn?}.`);
}
