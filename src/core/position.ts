import { InputError, quote } from './errors.js';
import { type Grid, checkWhole, tidy } from './values.js';

/** Numbers on a board, row by row, with 0 for an empty place. */
export interface Position extends Grid {
  readonly tiles: readonly number[];
}

/** The column and the row of a cell, from 0. */
export const placeOf = ({ columns }: Grid, cell: number): { x: number; y: number } => ({
  x: cell % columns,
  y: Math.floor(cell / columns),
});

const EMPTY = /^(_+|[.-])$/;
const LONGEST_TEXT = 100_000;

function readCell(cell: string): number {
  if (EMPTY.test(cell)) return 0;
  if (!/^\d+$/.test(cell))
    throw new InputError(`${quote(cell)} is not a number. Write rows like 1 2/3 0, with 0 or _ for an empty place.`);
  return Number(cell);
}

/**
 * Reads `1 2/3 0`. Rows end at a slash, a semicolon, a bar, a closing bracket or a line's end; a square needs none.
 * Each side must be from `least` to `most` long.
 */
export function readPosition(value: unknown, least: number, most: number): Position {
  const text = tidy(Array.isArray(value) ? JSON.stringify(value) : value);
  if (text.length > LONGEST_TEXT) throw new InputError(`It is far too long for a board of up to ${most}×${most}.`);
  const lines = text
    .split(/[/|]/.test(text) ? /[/|]/ : /[;\]\r\n]/)
    .map((line) =>
      line
        .split(/[\s,;[\]、]+/)
        .filter(Boolean)
        .map(readCell),
    )
    .filter((line) => line.length);
  const tiles = lines.flat();
  const uneven = lines.findIndex((line) => line.length !== lines[0].length);
  if (uneven >= 0)
    throw new InputError(`Row ${uneven + 1} has ${lines[uneven].length} numbers, but row 1 has ${lines[0].length}.`);
  const rows = lines.length > 1 ? lines.length : Math.sqrt(tiles.length);
  if (rows % 1) throw new InputError(`Its ${tiles.length} numbers make no square. Put / between the rows.`);
  const columns = rows && tiles.length / rows;
  if (Math.min(columns, rows) < least || Math.max(columns, rows) > most) {
    throw new InputError(`It is ${columns}×${rows}, and each side must be from ${least} to ${most}.`);
  }
  return { columns, rows, tiles };
}

/** The `columns`, `rows` and any `position` of a record's options. */
export function checkGrid(
  options: Readonly<Record<string, unknown>>,
  least: number,
  most: number,
): Grid & { position?: number[] } {
  const [columns, rows] = ['columns', 'rows'].map((side) => checkWhole(side, options[side], least, most));
  const { position } = options;
  if (position == null) return { columns, rows };
  if (!Array.isArray(position) || position.length !== columns * rows)
    throw new InputError(`position must be a list of ${columns * rows} numbers.`);
  return { columns, rows, position: position.map((tile) => checkWhole('A tile', tile, 0, Number.MAX_SAFE_INTEGER)) };
}
