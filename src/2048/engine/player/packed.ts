// The fast path: a 4×4 board in two 32-bit halves, four bits to a cell, with every row looked up in a table.
// Worths and chances are whole numbers here, as a fraction that passes between two functions is allocated.
import { type Cells, shift } from '../shift.js';
import { defeatOn, judgeLine } from './line.js';
import { ROOMY, type Search } from './search.js';

const ROWS = 1 << 16;
const MEMO_BITS = 16;
/** Each row slid to the left, and then each slid to the right. */
const slides = new Uint16Array(2 * ROWS);
/** The worth of a row along a wall, and further in. */
const [outer, inner] = [new Int32Array(ROWS), new Int32Array(ROWS)];
let rowsReady = 0;

const pack = (cells: Cells): number => cells.reduceRight((bits, power) => (bits << 4) | Math.min(power, 15), 0);
const reversed = (row: number): number => (row >> 12) | ((row >> 4) & 0xf0) | ((row & 0xf0) << 4) | ((row & 15) << 12);

export function* buildRowTables(): Generator<void> {
  const cells = new Uint8Array(4);
  while (rowsReady < ROWS) {
    const row = rowsReady++;
    for (let nth = 0; nth < 4; nth++) cells[nth] = (row >> (nth * 4)) & 15;
    slides[row] = pack(shift(cells, { columns: 4, rows: 1 }, 'left').cells);
    slides[ROWS + reversed(row)] = reversed(slides[row]);
    outer[row] = judgeLine(cells, 0, 1, 4, true);
    inner[row] = judgeLine(cells, 0, 1, 4, false);
    if (row % 2048 === 0) yield;
  }
}

// Transposing takes two steps: within each block of 2×2 cells, and then the two blocks off the diagonal.
const flipBlocks = (half: number): number => (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
const leftColumns = (top: number, bottom: number): number => (top & 0xff00ff) | ((bottom & 0xff00ff) << 8);
const rightColumns = (top: number, bottom: number): number => ((top >>> 8) & 0xff00ff) | (bottom & 0xff00ff00);

const slide = (way: number, half: number): number =>
  slides[way + (half & 0xffff)] | (slides[way + (half >>> 16)] << 16);
const judgeRows = (top: number, bottom: number): number =>
  outer[top & 0xffff] + inner[top >>> 16] + inner[bottom & 0xffff] + outer[bottom >>> 16];

function judge(top: number, bottom: number): number {
  const a = flipBlocks(top);
  const b = flipBlocks(bottom);
  return judgeRows(top, bottom) + judgeRows(leftColumns(a, b), rightColumns(a, b));
}

/** A bit in each empty cell. */
function gapsOf(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** The reach of a board is its chance on a scale where this is the rarest that is followed. */
const RAREST = 256;
const FURTHEST = 2 ** 30 - 1;
/** The boards looked at between two yields. */
const SLICE = 120_000;

/** Boards already rated, each as its two halves, the search that did it, its depth, its reach and its worth. */
const MEMO_FIELDS = 6;
const memo = new Int32Array(MEMO_FIELDS << MEMO_BITS);
let searches = 0;

export class PackedSearch implements Search {
  nodes = 0;
  private readonly id = ++searches;
  private readonly top: number;
  private readonly bottom: number;
  private readonly defeat: number;
  private limit = 0;

  constructor(cells: Cells) {
    this.top = pack(cells.subarray(0, 8));
    this.bottom = pack(cells.subarray(8));
    this.defeat = (judge(this.top, this.bottom) - defeatOn(cells)) | 0;
  }

  *rate(move: number, depth: number, rarest: number): Generator<void, number> {
    const [a, b] = [flipBlocks(this.top), flipBlocks(this.bottom)];
    const [top, bottom] = move < 2 ? [leftColumns(a, b), rightColumns(a, b)] : [this.top, this.bottom];
    const [newTop, newBottom] = [top, bottom].map((half) => slide((move % 2) * ROWS, half));
    if (newTop === top && newBottom === bottom) return -Infinity;
    const reach = Math.min(RAREST / rarest, FURTHEST) | 0;
    if (!depth) return judge(newTop, newBottom);
    // A search that is cut short starts again, and finds what it had finished in the memo. Other searches may have
    // written over that, so each try is a little longer.
    for (let slice = SLICE; ; slice += slice >> 4) {
      this.limit = this.nodes + slice;
      const worth = this.expect(newTop, newBottom, depth, reach);
      yield;
      if (this.nodes <= this.limit) return worth;
    }
  }

  /** Averages over the new tiles. */
  private expect(top: number, bottom: number, depth: number, reach: number): number {
    const slot = Math.imul(Math.imul(top ^ (top >>> 15), 0x2c1b3c6d) ^ bottom, 0x9e3779b1) >>> (32 - MEMO_BITS);
    const at = slot * MEMO_FIELDS;
    const known = memo[at] === top && memo[at + 1] === bottom && memo[at + 2] === this.id;
    // A board that was first met on an unlikely path was hardly searched, and won't do for a likely one.
    if (known && memo[at + 3] >= depth && memo[at + 4] >= reach >> 2) return memo[at + 5];
    if (this.nodes > this.limit) return 0;
    // The gaps of the bottom half take the second bit of each cell.
    const allGaps = gapsOf(top) | (gapsOf(bottom) << 1);
    let empty = 0;
    for (let gaps = allGaps; gaps; gaps &= gaps - 1) empty++;
    const two = ((reach * 0.9) / empty) | 0;
    const four = (two / 9) | 0;
    const onlyTwos = empty >= ROOMY && (depth === 1 || two < RAREST);
    let sum = 0;
    for (let gaps = allGaps; gaps; gaps &= gaps - 1) {
      const gap = gaps & -gaps;
      const above = gap & 0x11111111;
      const below = (gap ^ above) >> 1;
      const worth = this.best(top | above, bottom | below, depth - 1, two);
      sum += 9 * worth + (onlyTwos ? worth : this.best(top | (above << 1), bottom | (below << 1), depth - 1, four));
    }
    const mean = (sum / empty / 10) | 0;
    // What took more work to find keeps its place.
    if (this.nodes > this.limit || (!known && memo[at + 2] === this.id && memo[at + 3] > depth)) return mean;
    memo[at] = top;
    memo[at + 1] = bottom;
    memo[at + 2] = this.id;
    memo[at + 3] = depth;
    memo[at + 4] = reach;
    return (memo[at + 5] = mean);
  }

  /** One loop makes all four moves, which keeps it small enough for its helpers to be inlined. */
  private best(top: number, bottom: number, depth: number, reach: number): number {
    const last = !depth || reach < RAREST;
    let best = this.defeat;
    for (let move = 0; move < 4; move++) {
      // A transposed board is worth the same, so none is turned back.
      if (move === 2) {
        const a = flipBlocks(top);
        const b = flipBlocks(bottom);
        top = leftColumns(a, b);
        bottom = rightColumns(a, b);
      }
      const newTop = slide((move & 1) * ROWS, top);
      const newBottom = slide((move & 1) * ROWS, bottom);
      if (newTop === top && newBottom === bottom) continue;
      this.nodes++;
      best = Math.max(best, last ? judge(newTop, newBottom) : this.expect(newTop, newBottom, depth, reach));
    }
    return best;
  }
}
