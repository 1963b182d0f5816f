import { clamp, isObject } from '../../core/util/data.js';
import { InputError, quote } from '../../core/util/errors.js';
import { checkName, checkWhole } from '../../core/attributes/values.js';
import { spend } from '../../core/game/work.js';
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

/** Lays single pieces side by side, as near to a spot as there is room. */
export interface GatherMove {
  readonly gather: readonly number[];
  readonly x: number;
  readonly y: number;
}

export type JigsawMove =
  | PutMove
  | ShiftMove
  | GatherMove
  /** Returns single pieces to the tray. */
  | { readonly stow: readonly number[] }
  | { readonly tray: 'fill' | 'empty' }
  /** The pieces in `except` stay where they are. */
  | { readonly arrange: true; readonly except?: readonly number[] };

/** Far beyond any table, and small enough for exact sums. */
const FARTHEST = 1e9;

function readLength(name: string, value: unknown): number {
  if (typeof value !== 'number' || !Number.isFinite(value))
    throw new InputError(`${name} must be a number, not ${quote(value)}.`);
  return Math.round(clamp(value, -FARTHEST, FARTHEST)) + 0;
}

const readPiece = (piece: unknown, { columns, rows }: JigsawOptions): number =>
  checkWhole('piece', piece, 0, columns * rows - 1);

export function readPieces(name: string, list: unknown, options: JigsawOptions): number[] {
  if (!Array.isArray(list) || !list.length)
    throw new InputError(`${name} must be a list of one or more ids, not ${quote(list)}.`);
  spend(list.length * 150);
  return [...new Set(Array.from(list, (piece) => readPiece(piece, options)))];
}

export function readMove(move: unknown, options: JigsawOptions): JigsawMove {
  const angle = 360 / CUTS[options.cut].steps.length;
  const readAngle = (name: string, degrees: unknown): number => {
    if (typeof degrees !== 'number' || degrees % angle !== 0)
      throw new InputError(`${name} must be degrees in steps of ${angle}, not ${quote(degrees)}.`);
    return ((degrees % 360) + 360) % 360;
  };

  const { piece, x, y, rotation, pieces, dx, dy, turn, gather, stow, tray, arrange, except } = isObject(move)
    ? move
    : ({} as never);
  if (piece !== undefined) {
    const put = { piece: readPiece(piece, options), x: readLength('x', x), y: readLength('y', y) };
    return rotation == null ? put : { ...put, rotation: readAngle('rotation', rotation) };
  }
  if (pieces !== undefined) {
    const shift = { pieces: readPieces('pieces', pieces, options), dx: readLength('dx', dx), dy: readLength('dy', dy) };
    // A step is at least 60°, so a number up to 6 counts steps.
    const inSteps = turn === true || (Number.isInteger(turn) && Math.abs(turn as number) <= 6);
    const degrees = turn == null || turn === false ? 0 : readAngle('turn', inSteps ? Number(turn) * angle : turn);
    return degrees ? { ...shift, turn: degrees } : shift;
  }
  if (gather !== undefined)
    return { gather: readPieces('gather', gather, options), x: readLength('x', x), y: readLength('y', y) };
  if (stow !== undefined) return { stow: readPieces('stow', stow, options) };
  if (tray !== undefined) return { tray: checkName('tray', tray, ['fill', 'empty']) };
  if (arrange === true)
    return except === undefined ? { arrange } : { arrange, except: readPieces('except', except, options) };
  throw new InputError(`${quote(move)} is not a move. Use {piece, x, y, rotation?} or {pieces, dx, dy, turn?}.`);
}

/** The pieces that a move names. There are none in the moves that a room doesn't allow. */
export const namedBy = (move: JigsawMove): readonly number[] =>
  'piece' in move ? [move.piece] : 'pieces' in move ? move.pieces : 'gather' in move ? move.gather : [];
