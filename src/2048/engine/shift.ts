import { type Direction, OFFSETS } from '../../core/game/directions.js';
import type { Grid } from '../../core/attributes/values.js';
import { spend } from '../../core/game/work.js';

/** A board row by row, each tile as its power of two, with 0 for an empty cell. */
export type Cells = Uint8Array;

export const valueOf = (power: number): number => (power ? 2 ** power : 0);

export interface Shift {
  readonly cells: Cells;
  readonly gained: number;
  readonly moved: boolean;
  /** For each cell that had a tile, the cell where that tile ends up. */
  readonly destinations: Uint8Array;
  /** The cells where two tiles became one. */
  readonly merged: number[];
}

/** Slides every tile one way. A tile merges once, and those nearest the wall merge first. */
export function shift(before: Cells, { columns, rows }: Grid, direction: Direction): Shift {
  // V8 allocates typed arrays of over 64 bytes outside the heap, which is slower, so large boards cost more.
  spend((before.length > 64 ? 2500 : 300) + before.length * 20);
  const [across, down] = OFFSETS[direction];
  const [lines, length] = across ? [rows, columns] : [columns, rows];
  const awayFromWall = -(across + down * columns);
  const [cells, destinations] = [new Uint8Array(before.length), new Uint8Array(before.length)];
  const merged: number[] = [];
  let [gained, moved] = [0, false];
  for (let line = 0; line < lines; line++) {
    const wall = line * (across ? columns : 1) + (awayFromWall < 0 ? -awayFromWall * (length - 1) : 0);
    let free = wall;
    let mergeable = 0;
    for (let index = 0, from = wall; index < length; index++, from += awayFromWall) {
      const power = before[from];
      if (!power) continue;
      const to = power === mergeable ? free - awayFromWall : free;
      if (power === mergeable) {
        gained += valueOf(++cells[to]);
        merged.push(to);
        mergeable = 0;
      } else {
        cells[to] = mergeable = power;
        free += awayFromWall;
      }
      destinations[from] = to;
      moved ||= to !== from;
    }
  }
  return { cells, gained, moved, destinations, merged };
}
