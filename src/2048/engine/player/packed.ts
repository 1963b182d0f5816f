// The fast path: a 4×4 board in two 32-bit halves, four bits to a cell, with every row looked up in a table.
import { type Cells, shift } from '../shift.js';
import { DEFEAT, judgeLine } from './line.js';
import type { Search } from './search.js';

const ROWS = 1 << 16;
const MEMO_BITS = 16;
const [lefts, rights] = [new Uint16Array(ROWS), new Uint16Array(ROWS)];
/** The worth of a row along a wall, and further in. */
const [outer, inner] = [new Float64Array(ROWS), new Float64Array(ROWS)];
let rowsReady = 0;

const pack = (cells: Cells): number => cells.reduceRight((bits, power) => (bits << 4) | Math.min(power, 15), 0);
const reversed = (row: number): number => (row >> 12) | ((row >> 4) & 0xf0) | ((row & 0xf0) << 4) | ((row & 15) << 12);

export function* buildRowTables(): Generator<void> {
  const cells = new Uint8Array(4);
  while (rowsReady < ROWS) {
    const row = rowsReady++;
    for (let nth = 0; nth < 4; nth++) cells[nth] = (row >> (nth * 4)) & 15;
    lefts[row] = pack(shift(cells, { columns: 4, rows: 1 }, 'left').cells);
    rights[reversed(row)] = reversed(lefts[row]);
    outer[row] = judgeLine(cells, 0, 1, 4, true);
    inner[row] = judgeLine(cells, 0, 1, 4, false);
    if (row % 2048 === 0) yield;
  }
}

// Transposing takes two steps: within each block of 2×2 cells, and then the two blocks off the diagonal.
const flipBlocks = (half: number): number => (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
const leftColumns = (top: number, bottom: number): number => (top & 0xff00ff) | ((bottom & 0xff00ff) << 8);
const rightColumns = (top: number, bottom: number): number => ((top >>> 8) & 0xff00ff) | (bottom & 0xff00ff00);

const slide = (table: Uint16Array, half: number): number => table[half & 0xffff] | (table[half >>> 16] << 16);
const judgeRows = (top: number, bottom: number): number =>
  outer[top & 0xffff] + inner[top >>> 16] + inner[bottom & 0xffff] + outer[bottom >>> 16];

function judge(top: number, bottom: number): number {
  const a = flipBlocks(top);
  const b = flipBlocks(bottom);
  return judgeRows(top, bottom) + judgeRows(leftColumns(a, b), rightColumns(a, b));
}

/** Boards already rated: the two halves, the search that did it and its depth; their worth, and how far they were followed. */
const [memoKeys, memoWorths] = [new Int32Array(4 << MEMO_BITS), new Float64Array(1 << MEMO_BITS)];
const memoReaches = new Float64Array(1 << MEMO_BITS);
let searches = 0;

export class PackedSearch implements Search {
  nodes = 0;
  private readonly id = ++searches;
  private readonly top: number;
  private readonly bottom: number;
  private readonly defeat: number;
  private rarest = 0.5;

  constructor(cells: Cells) {
    this.top = pack(cells.subarray(0, 8));
    this.bottom = pack(cells.subarray(8));
    this.defeat = judge(this.top, this.bottom) - DEFEAT;
  }

  rate(move: number, depth: number, rarest: number): number {
    const [a, b] = [flipBlocks(this.top), flipBlocks(this.bottom)];
    this.rarest = rarest;
    const table = move % 2 ? rights : lefts;
    return move < 2
      ? this.play(table, leftColumns(a, b), rightColumns(a, b), depth, 1)
      : this.play(table, this.top, this.bottom, depth, 1);
  }

  /** Slides the rows, and averages over the new tiles. A transposed board is worth the same, so none is turned back. */
  private play(table: Uint16Array, oldTop: number, oldBottom: number, depth: number, chance: number): number {
    const top = slide(table, oldTop);
    const bottom = slide(table, oldBottom);
    if (top === oldTop && bottom === oldBottom) return -Infinity;
    this.nodes++;
    return !depth || chance < this.rarest ? judge(top, bottom) : this.expect(top, bottom, depth, chance);
  }

  private expect(top: number, bottom: number, depth: number, chance: number): number {
    const slot = Math.imul(Math.imul(top ^ (top >>> 15), 0x2c1b3c6d) ^ bottom, 0x9e3779b1) >>> (32 - MEMO_BITS);
    const key = slot * 4;
    // A board that was first met on an unlikely path was hardly searched, and won't do for a likely one.
    const reach = chance / this.rarest;
    if (
      memoKeys[key] === top &&
      memoKeys[key + 1] === bottom &&
      memoKeys[key + 2] === this.id &&
      memoKeys[key + 3] >= depth &&
      memoReaches[slot] * 4 >= reach
    )
      return memoWorths[slot];
    let empty = 0;
    for (let bit = 0; bit < 32; bit += 4) empty += +!((top >> bit) & 15) + +!((bottom >> bit) & 15);
    const two = (chance * 0.9) / empty;
    const four = two / 9;
    let sum = 0;
    for (let tile = 1; tile; tile <<= 4) {
      if (!(top & (tile * 15)))
        sum +=
          9 * this.best(top | tile, bottom, depth - 1, two) + this.best(top | (tile << 1), bottom, depth - 1, four);
      if (!(bottom & (tile * 15)))
        sum +=
          9 * this.best(top, bottom | tile, depth - 1, two) + this.best(top, bottom | (tile << 1), depth - 1, four);
    }
    memoKeys[key] = top;
    memoKeys[key + 1] = bottom;
    memoKeys[key + 2] = this.id;
    memoKeys[key + 3] = depth;
    memoReaches[slot] = reach;
    return (memoWorths[slot] = sum / empty / 10);
  }

  private best(top: number, bottom: number, depth: number, chance: number): number {
    const a = flipBlocks(top);
    const b = flipBlocks(bottom);
    const left = leftColumns(a, b);
    const right = rightColumns(a, b);
    return Math.max(
      this.defeat,
      this.play(lefts, top, bottom, depth, chance),
      this.play(rights, top, bottom, depth, chance),
      this.play(lefts, left, right, depth, chance),
      this.play(rights, left, right, depth, chance),
    );
  }
}
