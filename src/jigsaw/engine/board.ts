import { range } from '../../core/data.js';
import type { Board, Size, Step } from '../../core/game.js';
import { createRandom } from '../../core/random.js';
import { spend } from '../../core/work.js';
import { type Layout, layOut } from './layout.js';
import type { JigsawMove, ShiftMove } from './moves.js';
import type { JigsawOptions } from './options.js';
import { type Area, NONE, Pattern, type Spot, minus } from './pattern.js';

export interface PieceState extends Spot {
  readonly rotation: number;
  readonly group: number;
  readonly inTray: boolean;
  readonly home: Spot;
}

export interface JigsawState extends Size {
  readonly table: Area;
  readonly pieces: readonly PieceState[];
}

/** One thing that a step did, with what it takes to undo it. */
type JournalEntry =
  /** A piece, and with it its group, was moved from here. */
  | { readonly piece: number; readonly x: number; readonly y: number; readonly turn: number; readonly inTray: number }
  /** One group became part of another. */
  | { readonly kept: number; readonly absorbed: number };

export interface JigsawStep extends Step<JigsawMove> {
  /** What was changed, in order. */
  readonly journal: readonly JournalEntry[];
  readonly trayWasOpen: boolean;
  readonly joined: boolean;
}

/** Where a piece is to go. Its group follows. */
export interface Placing extends Spot {
  readonly piece: number;
  readonly turn: number;
}

/** A piece of each group that a step moved or joined. */
export const touchedBy = ({ journal }: JigsawStep): number[] =>
  journal.map((entry) => ('piece' in entry ? entry.piece : entry.absorbed));

/** What both snap rules share: where the pieces are, the tray, arranging and undo. */
export abstract class PieceBoard implements Board<JigsawMove, JigsawStep, JigsawState> {
  readonly pattern: Pattern;
  readonly layout: Layout;
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** Steps clockwise. */
  readonly turn: Uint8Array;
  readonly inTray: Uint8Array;
  readonly group: Int32Array;
  /** Every piece, shuffled: the order of the tray. */
  readonly order: readonly number[];
  trayOpen = false;
  trayCount = 0;
  protected joins = 0;
  /** By group. The list of a group that has joined another stays as it was, for undo. */
  readonly #members: number[][];
  readonly #dealt: Spot[];
  /** The order in which they are arranged. */
  readonly #edgesFirst: readonly number[];
  #journal: JournalEntry[] = [];

  abstract readonly solved: boolean;
  abstract readonly progress: number;
  /** The point that some pieces turn round. */
  abstract pivot(pieces: readonly number[]): Spot;
  /** The way from one piece to another, once the two have been turned as a block. */
  abstract swing(offset: Spot, turn: number): Spot;
  /** Puts groups down together. Where it returns false, what it did is taken back. */
  protected abstract drop(placings: readonly Placing[]): boolean;
  /** Whether nothing holds a piece where it is. */
  protected abstract isLoose(piece: number): boolean;
  /** Makes a test of whether a loose piece would lie clear of those now on the table. */
  protected abstract vacancy(): (spot: Spot) => boolean;

  constructor(
    readonly options: JigsawOptions,
    seed: string,
  ) {
    const pattern = (this.pattern = new Pattern(options, seed));
    const { count } = pattern;
    const random = createRandom(seed, 'deal');
    spend(count * 4000);
    this.layout = layOut(pattern);
    this.order = random.shuffle(range(count));
    this.#edgesFirst = [true, false].flatMap((edge) => this.order.filter((piece) => pattern.isEdge(piece) === edge));
    const scatter = options.snap === 'free' ? Math.floor(Math.min(pattern.width, pattern.height) / 50) : 0;
    const nudge = (): number => random.below(scatter * 2 + 1) - scatter;
    const slots = random.shuffle([...this.layout.slots]).slice(0, count);
    this.#dealt = slots.map(({ x, y }) => ({ x: x + nudge(), y: y + nudge() }));
    this.x = Int32Array.from(this.#dealt, ({ x }) => x);
    this.y = Int32Array.from(this.#dealt, ({ y }) => y);
    this.turn = Uint8Array.from(slots, () => (options.rotation ? random.below(pattern.sides) : 0));
    this.inTray = new Uint8Array(count);
    this.group = Int32Array.from(slots, (_, piece) => piece);
    this.#members = slots.map((_, piece) => [piece]);
  }

  at(piece: number): Spot {
    return { x: this.x[piece], y: this.y[piece] };
  }

  /** A piece and all that are joined to it. */
  groupOf(piece: number): readonly number[] {
    return this.#members[this.group[piece]];
  }

  /** One piece for each group among some pieces. */
  leaders(pieces: readonly number[]): number[] {
    spend(pieces.length * 80);
    return pieces.length === 1 ? [this.group[pieces[0]]] : [...new Set(pieces.map((piece) => this.group[piece]))];
  }

  /** Some pieces and all that are joined to them. */
  withGroups(pieces: readonly number[]): number[] {
    const all: number[] = [];
    for (const leader of this.leaders(pieces)) for (const member of this.groupOf(leader)) all.push(member);
    spend(all.length * 20);
    return all;
  }

  /** Whether the cell of a piece with this centre would be wholly on the table. */
  holds({ x, y }: Spot): boolean {
    const { pattern, options, layout } = this;
    return (
      Math.abs(x * 2 - options.width) + pattern.width <= layout.table.width &&
      Math.abs(y * 2 - options.height) + pattern.height <= layout.table.height
    );
  }

  isHome(piece: number): boolean {
    const { x, y } = this.pattern.homes[piece];
    return this.x[piece] === x && this.y[piece] === y && !this.turn[piece] && !this.inTray[piece];
  }

  /** Whether a piece has yet to be put anywhere that matters. */
  isSpare(piece: number): boolean {
    return !!this.inTray[piece] || (!this.isHome(piece) && this.isLoose(piece));
  }

  play(move: JigsawMove): JigsawStep | undefined {
    const journal: JournalEntry[] = (this.#journal = []);
    const trayWasOpen = this.trayOpen;
    const { joins } = this;
    const legal = this.#apply(move);
    const count = 'piece' in move || 'pieces' in move ? 1 : 0;
    const joined = this.joins > joins;
    const step = { move, count, automatic: 'tray' in move, journal, size: journal.length, trayWasOpen, joined };
    if (legal) return step;
    this.revert(step);
    return undefined;
  }

  revert({ journal, trayWasOpen }: JigsawStep): void {
    this.#journal = [];
    this.trayOpen = trayWasOpen;
    for (const entry of [...journal].reverse()) {
      if ('piece' in entry) this.place(entry.piece, entry, entry.turn, entry.inTray);
      else this.#part(entry.kept, entry.absorbed);
    }
  }

  snapshot(): JigsawState {
    const { width, height } = this.options;
    const pieces = this.pattern.homes.map((home, piece) => ({
      x: this.x[piece],
      y: this.y[piece],
      rotation: this.turn[piece] * this.pattern.angle,
      group: this.group[piece],
      inTray: !!this.inTray[piece],
      home: { ...home },
    }));
    return { width, height, table: { ...this.layout.table }, pieces };
  }

  /** Where the top left corner of the picture would be, going by this piece. Joined pieces agree on it exactly. */
  origin(piece: number): Spot {
    return minus(this.at(piece), this.pattern.rotate(this.pattern.homes[piece], this.turn[piece]));
  }

  /** Moves a piece and its group, with no questions asked. */
  protected place(piece: number, spot: Spot, turn = this.turn[piece], inTray = 0): void {
    const { pattern } = this;
    const members = this.groupOf(piece);
    spend(50 + members.length * 4);
    this.#journal.push({
      piece,
      x: this.x[piece],
      y: this.y[piece],
      turn: this.turn[piece],
      inTray: this.inTray[piece],
    });
    this.trayCount += inTray - this.inTray[piece];
    this.inTray[piece] = inTray;
    if (turn === this.turn[piece]) {
      const [across, down] = [spot.x - this.x[piece], spot.y - this.y[piece]];
      for (const member of members) {
        this.x[member] += across;
        this.y[member] += down;
      }
      return;
    }
    spend(members.length * 30);
    const origin = minus(spot, pattern.rotate(pattern.homes[piece], turn));
    for (const member of members) {
      const { x, y } = pattern.rotate(pattern.homes[member], turn);
      this.x[member] = origin.x + x;
      this.y[member] = origin.y + y;
      this.turn[member] = turn;
    }
  }

  /** Takes a single piece off the table. It remembers its place. */
  protected lift(piece: number): void {
    this.place(piece, this.at(piece), this.turn[piece], 1);
  }

  /** Makes one group of two. The smaller is relabelled, so that joining stays cheap as groups grow. */
  protected join(one: number, other: number): void {
    if (this.groupOf(one).length < this.groupOf(other).length) [one, other] = [other, one];
    const [kept, absorbed] = [this.group[one], this.group[other]];
    this.#journal.push({ kept, absorbed });
    this.joins++;
    for (const member of this.#members[absorbed]) {
      this.group[member] = kept;
      this.#members[kept].push(member);
    }
  }

  /** Undoes the latest join of the group `kept`. */
  #part(kept: number, absorbed: number): void {
    this.joins--;
    this.#members[kept].length -= this.#members[absorbed].length;
    for (const member of this.#members[absorbed]) this.group[member] = absorbed;
  }

  #apply(move: JigsawMove): boolean {
    if ('tray' in move) return move.tray === 'fill' ? this.#fillTray() : this.#emptyTray();
    if ('arrange' in move) return this.#arrange();
    if ('stow' in move) return this.#stow(move.stow);
    const degrees = 'piece' in move ? move.rotation : move.turn;
    if (degrees && !this.options.rotation) return false;
    if ('pieces' in move) return this.#shift(move);
    const { piece, x, y } = move;
    spend(1200);
    return this.drop([{ piece, x, y, turn: degrees === undefined ? this.turn[piece] : degrees / this.pattern.angle }]);
  }

  #shift({ pieces, dx, dy, turn: degrees = 0 }: ShiftMove): boolean {
    const { angle, sides } = this.pattern;
    spend(pieces.length * 300);
    const pivot = this.pivot(this.withGroups(pieces));
    const placings = this.leaders(pieces).map((piece) => {
      const { x, y } = this.swing(minus(this.at(piece), pivot), degrees / angle);
      return { piece, x: pivot.x + dx + x, y: pivot.y + dy + y, turn: (this.turn[piece] + degrees / angle) % sides };
    });
    if (dx || dy || !pieces.every((piece) => this.inTray[piece])) return this.drop(placings);
    // Pieces that are only turned stay in the tray.
    for (const { piece, turn } of placings) this.place(piece, this.at(piece), turn, 1);
    return true;
  }

  #stow(pieces: readonly number[]): boolean {
    if (pieces.some((piece) => this.inTray[piece] || this.groupOf(piece).length > 1)) return false;
    for (const piece of pieces) this.place(piece, this.#dealt[piece], this.turn[piece], 1);
    return true;
  }

  #spareOnTable(order = this.order): number[] {
    spend(order.length * 25);
    return order.filter((piece) => !this.inTray[piece] && this.isSpare(piece));
  }

  #fillTray(): boolean {
    if (this.trayOpen) return false;
    for (const piece of this.#spareOnTable()) if (this.pattern.ownerAt(this.at(piece)) === NONE) this.lift(piece);
    this.trayOpen = true;
    return true;
  }

  /** Pieces go back to where they were. On the grid that may be taken, and one that finds no free slot stays in the tray. */
  #emptyTray(): boolean {
    if (!this.trayOpen) return false;
    spend(this.order.length * 40);
    const waiting = (): number[] => this.order.filter((piece) => this.inTray[piece]);
    const isVacant = this.options.snap === 'grid' ? this.vacancy() : () => true;
    for (const piece of waiting()) if (isVacant(this.at(piece))) this.place(piece, this.at(piece));
    this.#layInSlots(waiting());
    this.trayOpen = false;
    return true;
  }

  /** Lays loose pieces out round the frame with the edges nearest, or sweeps them into an open tray. */
  #arrange(): boolean {
    const spare = this.#spareOnTable(this.#edgesFirst);
    if (!spare.length) return false;
    if (this.trayOpen) return this.#stow(spare);
    for (const piece of spare) this.lift(piece);
    return this.#layInSlots(spare);
  }

  /** Puts lifted pieces in free slots. Returns whether all found a place. */
  #layInSlots(pieces: readonly number[]): boolean {
    const isVacant = this.vacancy();
    const slots: Spot[] = [];
    for (const slot of this.layout.slots) {
      if (slots.length === pieces.length) break;
      if (isVacant(slot)) slots.push(slot);
    }
    return pieces.every((piece, index) => {
      const spot = slots[index] ?? (this.options.snap === 'free' && this.at(piece));
      if (spot) this.place(piece, spot);
      return spot;
    });
  }
}
