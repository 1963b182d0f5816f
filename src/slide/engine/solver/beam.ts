import type { Position } from '../../../core/position.js';
import { distance, neighbours } from '../grid.js';

const CONFLICT = 12;
const SEEN_BITS = 20;

/** One depth of the search: its boards end to end, and for each its gap, estimate and hash. */
const createLevel = (width: number, size: number) => ({
  boards: new Uint8Array(width * size),
  gaps: new Int32Array(width),
  estimates: new Int32Array(width),
  hashes: new Int32Array(width),
});

function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 256 + cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}

/**
 * Beam search: breadth first, keeping at each depth the `width` boards that look nearest to solved. Its solution
 * is short but not proved so, and there is none if it takes `longest` moves or more. For up to 256 cells.
 */
export function* beam(position: Position, width: number, longest: number): Generator<void, number[] | undefined> {
  const { columns, tiles } = position;
  const size = tiles.length;
  const exits = tiles.map((_, cell) => neighbours(position, cell));
  const [columnOf, rowOf] = [
    Uint8Array.from(tiles, (_, cell) => cell % columns),
    Uint8Array.from(tiles, (_, cell) => cell / columns),
  ];
  const costs = Int32Array.from({ length: size * size }, (_, at) => {
    const home = Math.floor(at / size) - 1;
    if (home < 0) return 0;
    return distance(columns, home, at % size) * 8;
  });
  let [level, next] = [createLevel(width, size), createLevel(width, size)];

  /** The tiles that `tile` would have to pass, were it in `cell`, in a row or column that is home to both. */
  const conflicts = (start: number, tile: number, cell: number, inRow: boolean): number => {
    const lineOf = inRow ? rowOf : columnOf;
    const line = lineOf[cell];
    if (lineOf[tile - 1] !== line) return 0;
    const end = inRow ? (line + 1) * columns : size;
    let count = 0;
    for (let at = inRow ? line * columns : line; at < end; at += inRow ? 1 : columns) {
      const other = level.boards[start + at];
      if (other && at !== cell && lineOf[other - 1] === line && other < tile !== at < cell) count++;
    }
    return count;
  };

  level.boards.set(tiles);
  level.gaps[0] = tiles.indexOf(0);
  tiles.forEach((tile, cell) => {
    if (tile)
      level.estimates[0] +=
        costs[tile * size + cell] + ((conflicts(0, tile, cell, true) + conflicts(0, tile, cell, false)) * CONFLICT) / 2;
  });

  /** A hash of each board that has been kept. One that is overwritten is merely searched again. */
  const seen = new Int32Array(1 << SEEN_BITS);
  /** A child is its parent's number times 256, plus the cell whose tile moves. */
  const [children, estimates, hashes, links] = [0, 0, 0, 0].map(() => new Int32Array(width * 4));
  /** The children of each estimate are a linked list, which sorts them in one pass. */
  const heads = new Int32Array(level.estimates[0] * 2 + 2048).fill(-1);
  let count = 0;

  const expand = (parent: number): void => {
    const gap = level.gaps[parent];
    const start = parent * size;
    for (const from of exits[gap]) {
      const tile = level.boards[start + from];
      const hash = level.hashes[parent] ^ hashOf(tile, from) ^ hashOf(tile, gap);
      if (seen[hash >>> (32 - SEEN_BITS)] === hash) continue;
      const inRow = rowOf[from] !== rowOf[gap];
      const estimate =
        level.estimates[parent] +
        costs[tile * size + gap] -
        costs[tile * size + from] +
        (conflicts(start, tile, gap, inRow) - conflicts(start, tile, from, inRow)) * CONFLICT;
      children[count] = parent * 256 + from;
      estimates[count] = estimate;
      hashes[count] = hash;
      links[count] = heads[estimate];
      heads[estimate] = count++;
    }
  };

  /** Fills the next level, and returns for each of its boards its parent's number times 256, plus the tile moved. */
  const select = (): Int32Array => {
    const origins = new Int32Array(width);
    let kept = 0;
    for (let estimate = 0; estimate < heads.length && kept < width; estimate++) {
      for (let child = heads[estimate]; child >= 0 && kept < width; child = links[child]) {
        const hash = hashes[child];
        if (seen[hash >>> (32 - SEEN_BITS)] === hash) continue;
        const [parent, from] = [children[child] >> 8, children[child] & 255];
        const tile = level.boards[parent * size + from];
        for (let cell = 0; cell < size; cell++) next.boards[kept * size + cell] = level.boards[parent * size + cell];
        next.boards[kept * size + level.gaps[parent]] = tile;
        next.boards[kept * size + from] = 0;
        next.gaps[kept] = from;
        next.estimates[kept] = estimate;
        next.hashes[kept] = seen[hash >>> (32 - SEEN_BITS)] = hash;
        origins[kept++] = parent * 256 + tile;
      }
    }
    heads.fill(-1);
    count = 0;
    [level, next] = [next, level];
    return origins.subarray(0, kept);
  };

  const trail: Int32Array[] = [];
  for (let boards = 1; level.estimates[0]; boards = trail.at(-1)!.length) {
    if (!boards || trail.length + 1 >= longest) return undefined;
    for (let parent = 0; parent < boards; parent++) expand(parent);
    trail.push(select());
    yield;
  }
  let origin = 0;
  return trail
    .reverse()
    .map((origins) => (origin = origins[origin >> 8]) & 255)
    .reverse();
}
