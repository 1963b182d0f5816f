import { range } from '../../core/data.js';
import type { Board, Size, Step } from '../../core/game.js';
import { createRandom } from '../../core/random.js';
import { spend } from '../../core/work.js';
import { type Layout, layOut } from './layout.js';
import type { JigsawMove, ShiftMove } from './moves.js';
import type { JigsawOptions } from './options.js';
import { type Area, NONE, Pattern, type Spot, minus } from './pattern.js';
import { type JournalEntry, Pieces } from './pieces.js';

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
  journal.flatMap((entry) => ('singles' in entry ? entry.singles : 'piece' in entry ? entry.piece : entry.absorbed));

/** What both snap rules share: the deal, the moves, the tray and arranging. */
export abstract class PieceBoard extends Pieces implements Board<JigsawMove, JigsawStep, JigsawState> {
  readonly layout: Layout;
  /** Every piece, shuffled: the order of the tray. */
  readonly order: readonly number[];
  trayOpen = false;
  readonly #dealt: Spot[];
  /** The order in which they are arranged. */
  readonly #edgesFirst: readonly number[];

  abstract readonly solved: boolean;
  abstract readonly progress: number;
  /** The point that some pieces turn round. */
  abstract pivot(pieces: readonly number[]): Spot;
  /** The way from one piece to another, once the two have been turned as a block. */
  abstract swing(offset: Spot, turn: number): Spot;
  /** Makes a test of whether a loose piece would lie clear of those now on the table. */
  abstract vacancy(): (spot: Spot) => boolean;
  /** Puts groups down together. Where it returns false, what it did is taken back. */
  protected abstract drop(placings: readonly Placing[]): boolean;
  /** Whether nothing holds a piece where it is. */
  protected abstract isLoose(piece: number): boolean;

  constructor(
    readonly options: JigsawOptions,
    seed: string,
  ) {
    super(new Pattern(options, seed));
    const { pattern } = this;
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
    this.#dealt.forEach(({ x, y }, piece) => {
      this.x[piece] = x;
      this.y[piece] = y;
      this.turn[piece] = options.rotation ? random.below(pattern.sides) : 0;
    });
  }

  /** Whether the cell of a piece with this centre would be wholly on the table. */
  holds({ x, y }: Spot): boolean {
    const { pattern, options, layout } = this;
    return (
      Math.abs(x * 2 - options.width) + pattern.width <= layout.table.width &&
      Math.abs(y * 2 - options.height) + pattern.height <= layout.table.height
    );
  }

  /** Whether a piece has yet to be put anywhere that matters. */
  isSpare(piece: number): boolean {
    return !!this.inTray[piece] || (!this.isHome(piece) && this.isLoose(piece));
  }

  play(move: JigsawMove): JigsawStep | undefined {
    const journal = this.startJournal();
    const trayWasOpen = this.trayOpen;
    const { joins } = this;
    const legal = this.#apply(move);
    const count = 'piece' in move || 'pieces' in move ? 1 : 0;
    const size = journal.reduce((sum, entry) => sum + ('singles' in entry ? entry.x.length / 4 : 1), 0);
    const joined = this.joins > joins;
    const step = { move, count, automatic: 'tray' in move, journal, size, trayWasOpen, joined };
    if (legal) return step;
    this.revert(step);
    return undefined;
  }

  revert({ journal, trayWasOpen }: JigsawStep): void {
    this.trayOpen = trayWasOpen;
    this.undo(journal);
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
    spend(pieces.length * 150);
    for (const piece of pieces) this.place(piece, this.#dealt[piece], this.turn[piece], 1);
    return true;
  }

  #spareOnTable(order = this.order): number[] {
    spend(order.length * 25);
    return order.filter((piece) => !this.inTray[piece] && this.isSpare(piece));
  }

  #fillTray(): boolean {
    if (this.trayOpen) return false;
    const outside = this.#spareOnTable().filter((piece) => this.pattern.ownerAt(this.at(piece)) === NONE);
    this.note(outside);
    for (const piece of outside) this.takeUp(piece);
    this.trayOpen = true;
    return true;
  }

  /** Pieces go back to where they were. On the grid that may be taken, and one that finds no free slot stays in the tray. */
  #emptyTray(): boolean {
    if (!this.trayOpen) return false;
    spend(this.order.length * 40);
    const waiting = (): number[] => this.order.filter((piece) => this.inTray[piece]);
    const isVacant = this.options.snap === 'grid' ? this.vacancy() : () => true;
    this.note(waiting());
    for (const piece of waiting()) if (isVacant(this.at(piece))) this.putDown(piece, this.x[piece], this.y[piece]);
    this.#layInSlots(waiting());
    this.trayOpen = false;
    return true;
  }

  /** Lays loose pieces out round the frame with the edges nearest, or sweeps them into an open tray. */
  #arrange(): boolean {
    const spare = this.#spareOnTable(this.#edgesFirst);
    if (!spare.length) return false;
    if (this.trayOpen) return this.#stow(spare);
    this.note(spare);
    for (const piece of spare) this.takeUp(piece);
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
      if (spot) this.putDown(piece, spot.x, spot.y);
      return spot;
    });
  }
}
