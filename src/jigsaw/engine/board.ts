import { clamp, range } from '../../core/util/data.js';
import type { Board, Size, Step } from '../../core/game/game.js';
import { createRandom } from '../../core/game/random.js';
import { spend } from '../../core/game/work.js';
import { type Layout, layOut } from './layout.js';
import type { GatherMove, JigsawMove, ShiftMove } from './moves.js';
import type { JigsawOptions } from './options.js';
import { type Area, NONE, Pattern, type Spot, minus, plus } from './pattern.js';
import { SpotList } from './spot-list.js';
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
  readonly #dealt: SpotList;
  /** The order in which they are arranged. */
  readonly #edgesFirst: readonly number[];

  abstract readonly solved: boolean;
  abstract readonly progress: number;
  /** The point that some pieces turn round. */
  abstract pivot(pieces: readonly number[]): Spot;
  /** The offset between two pieces after their block has turned by `turn` steps. */
  abstract rotateOffset(offset: Spot, turn: number): Spot;
  /** Makes a test of whether a loose piece would lie clear of those now on the table. */
  abstract createVacancyTest(): (spot: Spot) => boolean;
  /** The spots on the table where a piece would lie clear of the others, from `centre` outwards. */
  protected abstract clearSpots(centre: Spot): Iterator<Spot, void>;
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
    const { slots } = this.layout;
    const dealt = random
      .shuffle(range(slots.length))
      .slice(0, count)
      .map((slot) => plus(slots.at(slot), { x: nudge(), y: nudge() }));
    this.#dealt = new SpotList(dealt);
    dealt.forEach(({ x, y }, piece) => {
      this.x[piece] = x;
      this.y[piece] = y;
      this.turn[piece] = options.rotation ? random.below(pattern.sides) : 0;
    });
  }

  /** Whether the cell of a piece with this centre would be wholly on the table. */
  isOnTable({ x, y }: Spot): boolean {
    const { pattern, options, layout } = this;
    return (
      Math.abs(x * 2 - options.width) + pattern.width <= layout.table.width &&
      Math.abs(y * 2 - options.height) + pattern.height <= layout.table.height
    );
  }

  /** Whether a piece is in the tray, or is loose and not at its home. */
  isSpare(piece: number): boolean {
    return !!this.inTray[piece] || (!this.isHome(piece) && this.isLoose(piece));
  }

  /** Whether it is a spare piece whose place is outside the frame. */
  isOutsideFrame(piece: number): boolean {
    return this.isSpare(piece) && this.pattern.ownerAt(this.at(piece)) === NONE;
  }

  /** Whether a piece lies where the deal put it. */
  liesAsDealt(piece: number): boolean {
    const { x, y } = this.#dealt.at(piece);
    return this.x[piece] === x && this.y[piece] === y;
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
    if ('arrange' in move) return this.#arrange(new Set(move.except));
    if ('gather' in move) return this.#gather(move);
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
    const placings = this.groupIds(pieces).map((piece) => {
      const { x, y } = this.rotateOffset(minus(this.at(piece), pivot), degrees / angle);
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
    for (const piece of pieces) this.place(piece, this.#dealt.at(piece), this.turn[piece], 1);
    return true;
  }

  #gather({ gather, x, y }: GatherMove): boolean {
    const { table } = this.layout;
    if (!gather.every((piece) => this.isSingle(piece))) return false;
    spend(this.order.length * 25);
    const named = new Set(gather);
    // In the order of the tray, so that a pile tells nothing of the picture.
    const pieces = this.order.filter((piece) => named.has(piece));
    this.journalSingles(pieces);
    for (const piece of pieces) this.takeOffTable(piece);
    const spots = this.clearSpots({
      x: clamp(x, table.x, table.x + table.width),
      y: clamp(y, table.y, table.y + table.height),
    });
    return pieces.every((piece) => {
      const home = this.pattern.homes[piece];
      let spot = spots.next().value;
      // A piece must not come to its place by chance.
      if (spot?.x === home.x && spot.y === home.y) spot = spots.next().value;
      if (spot) this.putDown(piece, spot.x, spot.y);
      return spot;
    });
  }

  #spareOnTable(order = this.order): number[] {
    spend(order.length * 25);
    return order.filter((piece) => !this.inTray[piece] && this.isSpare(piece));
  }

  #fillTray(): boolean {
    if (this.trayOpen) return false;
    const outside = this.#spareOnTable().filter((piece) => this.pattern.ownerAt(this.at(piece)) === NONE);
    this.journalSingles(outside);
    for (const piece of outside) this.takeOffTable(piece);
    this.trayOpen = true;
    return true;
  }

  /** Pieces go back to where they were. On the grid that may be taken, and one that finds no free slot stays in the tray. */
  #emptyTray(): boolean {
    if (!this.trayOpen) return false;
    spend(this.order.length * 40);
    const waiting = (): number[] => this.order.filter((piece) => this.inTray[piece]);
    const isVacant = this.options.snap === 'grid' ? this.createVacancyTest() : () => true;
    this.journalSingles(waiting());
    for (const piece of waiting()) if (isVacant(this.at(piece))) this.putDown(piece, this.x[piece], this.y[piece]);
    this.#layInSlots(waiting());
    this.trayOpen = false;
    return true;
  }

  /** Lays loose pieces out round the frame with the edges nearest, or sweeps them into an open tray. */
  #arrange(except: ReadonlySet<number>): boolean {
    const loose = this.#spareOnTable(this.#edgesFirst);
    const spare = except.size ? loose.filter((piece) => !except.has(piece)) : loose;
    if (!spare.length) return false;
    if (this.trayOpen) return this.#stow(spare);
    this.journalSingles(spare);
    for (const piece of spare) this.takeOffTable(piece);
    return this.#layInSlots(spare);
  }

  /** Puts lifted pieces in free slots. Returns whether all found a place. */
  #layInSlots(pieces: readonly number[]): boolean {
    const isVacant = this.createVacancyTest();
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
