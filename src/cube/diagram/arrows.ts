import { ACROSS, faceletAt } from '../engine/geometry.js';
import { solvedOrientations } from '../engine/orientations.js';

/** From one cell of the top face to another. A swap is one arrow that points both ways. */
export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly both: boolean;
}

/** For each facelet of the top layer's rim, the cell of the top face that its piece lies under. */
function cellsOfRim(size: number): Map<number, number> {
  const cells = new Map<number, number>();
  for (let side = 0; side < 4; side++) {
    for (let along = 0; along < size; along++) {
      const cell = faceletAt(size, side, 0, along);
      cells.set(cell, cell).set(faceletAt(size, ACROSS[side], 0, size - 1 - along), cell);
    }
  }
  return cells;
}

/** The solved cube, held as the lower layers say. An algorithm with a rotation in it leaves them any way up. */
function goalOf(stickers: Uint16Array, size: number, rim: Map<number, number>): Uint16Array {
  const below = [...stickers.keys()].filter((facelet) => facelet >= size * size && !rim.has(facelet));
  const agreement = (goal: Uint16Array): number =>
    below.filter((facelet) => goal[facelet] === stickers[facelet]).length;
  const holds = solvedOrientations(size).map(({ stickers: goal }) => ({ goal, agrees: agreement(goal) }));
  return holds.reduce((best, hold) => (hold.agrees > best.agrees ? hold : best)).goal;
}

/** Where the top layer's corners and edges must go. One that is all grey, or belongs in another layer, gets none. */
export function arrowsOf(stickers: Uint16Array, size: number, isGrey: (facelet: number) => boolean): Arrow[] {
  const rim = cellsOfRim(size);
  const goal = goalOf(stickers, size, rim);
  const moves = new Map<number, number>();
  for (const [facelet, from] of rim) {
    const to = rim.get(goal.indexOf(stickers[facelet]));
    if (to !== undefined && to !== from && !isGrey(facelet)) moves.set(from, to);
  }
  return [...moves]
    .map(([from, to]) => ({ from, to, both: moves.get(to) === from }))
    .filter(({ from, to, both }) => !both || from < to);
}
