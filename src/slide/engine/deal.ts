// Every draw here, and the order of the draws, is part of the record format.
import { range } from '../../core/util/data.js';
import { InputError } from '../../core/util/errors.js';
import type { Position } from '../../core/attributes/position.js';
import type { Random } from '../../core/game/random.js';
import type { Grid } from '../../core/attributes/values.js';
import { spend } from '../../core/game/work.js';
import { distance, neighbours } from './grid.js';
import { hasRepeats } from './labels.js';

const WALK_ATTEMPTS = 64;
const MAX_QUOTED_TILES = 100;

const solvedTiles = ({ columns, rows }: Grid): number[] =>
  range(columns * rows).map((cell) => (cell + 1) % (columns * rows));

const isSolved = (tiles: readonly number[]): boolean => tiles.every((tile, cell) => !tile || tile === cell + 1);

/** A move is one swap, and takes the gap one cell. So the swaps that sort a board and the gap's way home must match in parity. */
export function isSolvable({ columns, tiles }: Position): boolean {
  const last = tiles.length - 1;
  const homes = tiles.map((tile) => (tile ? tile - 1 : last));
  let parity = distance(columns, tiles.indexOf(0), last);
  for (let cell = 0; cell < last; cell++) {
    for (let home; (home = homes[cell]) !== cell; parity++) [homes[cell], homes[home]] = [homes[home], home];
  }
  return parity % 2 === 0;
}

/** Throws unless the position has each tile once. */
export function checkTiles(position: Position): Position {
  const { tiles } = position;
  const missing = range(tiles.length).find((tile) => !tiles.includes(tile));
  if (missing !== undefined) {
    const twice = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
    throw new InputError(
      `${missing || 'The gap'} is missing${twice === undefined ? '' : `, and ${twice} is there twice`}. ` +
        `Use each number from 1 to ${tiles.length - 1} once, and 0 or _ for the gap.`,
    );
  }
  return position;
}

/** Throws unless the position can be solved, as any can where two tiles have the same label. */
export function checkSolvable(position: Position, labels?: readonly string[]): void {
  if (hasRepeats(labels) || isSolvable(position)) return;
  const { tiles, columns } = position;
  if (isSolvable({ ...position, tiles: range(tiles.length) }))
    throw new InputError('It is unsolvable, as half of all positions are. Swap any two tiles to make it solvable.');
  // Half a turn of the board, with the tiles counted backwards, takes the one goal to the other.
  const turned = tiles.map((tile) => tile && tiles.length - tile).reverse();
  const rows = range(position.rows).map((row) => turned.slice(row * columns, (row + 1) * columns).join(' '));
  throw new InputError(
    'It is unsolvable here, where the gap ends last. It may be written for the goal with the gap first, as in papers. ' +
      `${tiles.length <= MAX_QUOTED_TILES ? `The same puzzle for this goal is "${rows.join('/')}". ` : ''}Swap any two tiles if it isn't.`,
  );
}

/** Any solvable position but the solved one, each equally likely. */
export function shuffled(grid: Grid, random: Random): number[] {
  for (;;) {
    const tiles = random.shuffle(solvedTiles(grid));
    if (isSolvable({ ...grid, tiles }) && !isSolved(tiles)) return tiles;
  }
}

/**
 * The position after a random walk of `length` moves. While each move takes a tile further from its home there is
 * no shorter way back, so several walks are tried for one that does so to its end.
 */
export function walked(grid: Grid, length: number, random: Random): number[] {
  for (let attempt = 1; ; attempt++) {
    const tiles = solvedTiles(grid);
    let [gap, previous, moves, direct] = [tiles.length - 1, -1, 0, true];
    const away = (cell: number, to: number): number => distance(grid.columns, to, tiles[cell] - 1);
    // A walk that has come full circle takes one more step.
    for (; moves < length || (moves && isSolved(tiles)); moves++) {
      spend(300);
      const onward = neighbours(grid, gap).filter((cell) => cell !== previous);
      const outward = onward.filter((cell) => away(cell, gap) > away(cell, cell));
      direct &&= outward.length > 0;
      if (!direct && attempt < WALK_ATTEMPTS) break;
      const choices = direct ? outward : onward;
      [previous, gap] = [gap, choices[random.below(choices.length)]];
      [tiles[previous], tiles[gap]] = [tiles[gap], 0];
    }
    if (direct || attempt === WALK_ATTEMPTS) return tiles;
  }
}
