import { type Bounds, boxRound } from '../bounds.js';
import type { Pose } from '../piece-geometry.js';
import type { Table } from '../state/table.js';

export const [ABSENT, FAINT, PLAIN, SELECTED] = [0, 1, 2, 3];

/**
 * The pieces as they are drawn, which may lag behind the board. Comparing the two shows what to paint again, whatever
 * kind of step came between. Flat arrays make a look at every piece cheaper than keeping an index.
 */
export class ShownPieces {
  /** Goes up whenever pieces take off or land. */
  revision = 0;
  /** Pieces that are being carried or are in flight. They keep the pose that they were lifted in. */
  readonly #lifted: Uint8Array;
  readonly #x: Int32Array;
  readonly #y: Int32Array;
  readonly #turn: Uint8Array;
  readonly #inTray: Uint8Array;
  readonly #group: Int32Array;
  readonly #look: Uint8Array;
  readonly #depth: Int32Array;
  #heldByPeers?: ReadonlySet<number>;

  constructor(
    private readonly table: Table,
    /** Told of each box of the table that no longer looks as it was painted. */
    private readonly invalidate: (box: Bounds) => void,
  ) {
    const { board } = table;
    const { count } = board.pattern;
    this.#x = board.x.slice();
    this.#y = board.y.slice();
    this.#turn = board.turn.slice();
    this.#inTray = table.trayState.inTray.slice();
    this.#group = board.group.slice();
    this.#lifted = new Uint8Array(count);
    this.#look = new Uint8Array(count);
    this.#depth = new Int32Array(count);
  }

  poseOf(piece: number): Pose {
    return { x: this.#x[piece], y: this.#y[piece], turn: this.#turn[piece] };
  }

  lookOf(piece: number): number {
    return this.#look[piece];
  }

  isLifted(piece: number): boolean {
    return !!this.#lifted[piece];
  }

  wasInTray(piece: number): boolean {
    return !!this.#inTray[piece];
  }

  /** Whether a piece is drawn where the board has it. */
  isUpToDate(piece: number): boolean {
    return !this.#hasMoved(piece) && this.#group[piece] === this.table.board.group[piece];
  }

  takeOff(pieces: readonly number[]): void {
    this.revision++;
    for (const piece of pieces) this.#lifted[piece] = 1;
  }

  /** Puts pieces where the board has them, so that they are not seen to move there. */
  land(pieces: readonly number[]): void {
    this.revision++;
    for (const piece of pieces) {
      this.#lifted[piece] = 0;
      this.#erase(piece);
      this.#adopt(piece);
    }
  }

  /** The pieces that the board has elsewhere, in the blocks that have moved as one. The selection is one block. */
  movedBlocks(selection: ReadonlySet<number>): number[][] {
    const { group, pattern } = this.table.board;
    const blocks = new Map<number, number[]>();
    const selectionMoved = [...selection].some((piece) => this.#hasMoved(piece));
    for (let piece = 0; piece < pattern.count; piece++) {
      const selected = selectionMoved && selection.has(piece);
      if (this.#lifted[piece] || !(selected || this.#hasMoved(piece))) continue;
      // What another player has carried is where it was seen to be put.
      if (this.#heldByPeers?.has(piece)) continue;
      const key = selected ? -1 : this.#group[piece] * pattern.count + group[piece];
      const block = blocks.get(key);
      if (block) block.push(piece);
      else blocks.set(key, [piece]);
    }
    return [...blocks.values()];
  }

  /** Catches up with the board. */
  update(selection: ReadonlySet<number>): void {
    const { table } = this;
    const { group, options } = table.board;
    const { inTray } = table.trayState;
    const heldByPeers = (this.#heldByPeers = table.peers?.heldByPeers);
    const hidesAny = table.hiding !== false;
    // A hidden piece still takes up its cell of the grid.
    const hidden = options.snap === 'grid' ? FAINT : ABSENT;
    for (let piece = 0; piece < group.length; piece++) {
      if (this.#lifted[piece]) {
        this.#erase(piece);
        continue;
      }
      let look = selection.size && selection.has(piece) ? SELECTED : PLAIN;
      if (inTray[piece] || heldByPeers?.has(piece)) look = ABSENT;
      else if (hidesAny && table.isHidden(piece)) look = hidden;
      const same =
        look === this.#look[piece] &&
        table.depthOf(piece) === this.#depth[piece] &&
        group[piece] === this.#group[piece];
      if (same && !this.#hasMoved(piece)) continue;
      this.#erase(piece);
      this.#adopt(piece);
      this.#look[piece] = look;
      if (look !== ABSENT) this.#invalidate(piece);
    }
  }

  /** The pieces on show that may reach into a box. */
  reaching([left, top, right, bottom]: Bounds): number[] {
    const { reach } = this.table.geometry;
    const [xs, ys, looks] = [this.#x, this.#y, this.#look];
    const found: number[] = [];
    for (let piece = 0; piece < xs.length; piece++) {
      if (xs[piece] < left - reach || xs[piece] > right + reach || looks[piece] === ABSENT) continue;
      if (ys[piece] >= top - reach && ys[piece] <= bottom + reach) found.push(piece);
    }
    return found;
  }

  /** Calls `draw` for each run of joined pieces among some, from the bottom up. */
  eachGroup(pieces: readonly number[], draw: (group: number[], pose: Pose) => void): void {
    const stacked = [...pieces].sort((a, b) => this.#depth[b] - this.#depth[a] || this.#group[a] - this.#group[b]);
    let run: number[] = [];
    stacked.forEach((piece, index) => {
      run.push(piece);
      if (this.#group[stacked[index + 1]] === this.#group[piece]) return;
      draw(run, this.poseOf(run[0]));
      run = [];
    });
  }

  #invalidate(piece: number): void {
    this.invalidate(boxRound(this.poseOf(piece), this.table.geometry.reach));
  }

  #erase(piece: number): void {
    if (this.#look[piece] !== ABSENT) this.#invalidate(piece);
    this.#look[piece] = ABSENT;
  }

  #adopt(piece: number): void {
    const { board } = this.table;
    this.#x[piece] = board.x[piece];
    this.#y[piece] = board.y[piece];
    this.#turn[piece] = board.turn[piece];
    this.#inTray[piece] = this.table.trayState.inTray[piece];
    this.#group[piece] = board.group[piece];
    this.#depth[piece] = this.table.depthOf(piece);
  }

  #hasMoved(piece: number): boolean {
    const { x, y, turn } = this.table.board;
    const { inTray } = this.table.trayState;
    return (
      x[piece] !== this.#x[piece] ||
      y[piece] !== this.#y[piece] ||
      turn[piece] !== this.#turn[piece] ||
      inTray[piece] !== this.#inTray[piece]
    );
  }
}
