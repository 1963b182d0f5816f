import { spend } from '../../core/game/work.js';
import { type Pattern, type Spot, minus } from './pattern.js';

/** One thing that a step did, with what it takes to undo it. */
export type JournalEntry =
  /** A piece, and with it its group, was moved from here. */
  | { readonly piece: number; readonly x: number; readonly y: number; readonly turn: number; readonly inTray: number }
  /** Many single pieces were moved. The lists are copies of the board's from before. */
  | { readonly singles: readonly number[]; readonly x: Int32Array; readonly y: Int32Array; readonly inTray: Uint8Array }
  /** One group became part of another. */
  | { readonly kept: number; readonly absorbed: number };

/** Where the pieces are and which are joined, with a journal of each change for undo. It knows no rules. */
export abstract class Pieces {
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** Steps clockwise. */
  readonly turn: Uint8Array;
  readonly inTray: Uint8Array;
  readonly group: Int32Array;
  trayCount = 0;
  joins = 0;
  /** By group, once it has been asked for. The list of a group that has joined another stays as it was, for undo. */
  readonly #members: number[][];
  readonly #groupSizes: Int32Array;
  /** The pattern's homes again, as flat lists are several times quicker to go through. */
  readonly #homeX: Int32Array;
  readonly #homeY: Int32Array;
  #journal: JournalEntry[] = [];

  /** Told as a piece leaves the table and as it comes down on it, for rules that keep an index. */
  protected leaving?(piece: number): void;
  protected arrived?(piece: number): void;

  constructor(readonly pattern: Pattern) {
    const { count, homes } = pattern;
    this.x = new Int32Array(count);
    this.y = new Int32Array(count);
    this.turn = new Uint8Array(count);
    this.inTray = new Uint8Array(count);
    this.group = new Int32Array(count).map((_, piece) => piece);
    this.#members = new Array<number[]>(count);
    this.#groupSizes = new Int32Array(count).fill(1);
    this.#homeX = new Int32Array(count).map((_, piece) => homes[piece].x);
    this.#homeY = new Int32Array(count).map((_, piece) => homes[piece].y);
  }

  at(piece: number): Spot {
    return { x: this.x[piece], y: this.y[piece] };
  }

  /** A piece and all that are joined to it. */
  groupOf(piece: number): readonly number[] {
    const group = this.group[piece];
    return (this.#members[group] ??= [group]);
  }

  /** One piece for each group among some pieces. */
  groupIds(pieces: readonly number[]): number[] {
    spend(pieces.length * 80);
    return pieces.length === 1 ? [this.group[pieces[0]]] : [...new Set(pieces.map((piece) => this.group[piece]))];
  }

  /** Some pieces and all that are joined to them. */
  withGroups(pieces: readonly number[]): number[] {
    const all: number[] = [];
    for (const leader of this.groupIds(pieces)) for (const member of this.groupOf(leader)) all.push(member);
    spend(all.length * 20);
    return all;
  }

  isHome(piece: number): boolean {
    return (
      this.x[piece] === this.#homeX[piece] &&
      this.y[piece] === this.#homeY[piece] &&
      !this.turn[piece] &&
      !this.inTray[piece]
    );
  }

  isSingle(piece: number): boolean {
    return this.#groupSizes[this.group[piece]] === 1;
  }

  /** Returns the list that the changes from now on go into. */
  protected startJournal(): readonly JournalEntry[] {
    return (this.#journal = []);
  }

  protected undo(journal: readonly JournalEntry[]): void {
    this.startJournal();
    for (const entry of [...journal].reverse()) {
      if ('piece' in entry) this.place(entry.piece, entry, entry.turn, entry.inTray);
      else if ('singles' in entry) this.#restore(entry);
      else this.#unjoin(entry.kept, entry.absorbed);
    }
  }

  /** Where the top left corner of the picture would be, going by this piece. Joined pieces agree on it exactly. */
  origin(piece: number): Spot {
    return minus(this.at(piece), this.pattern.rotate(this.pattern.homes[piece], this.turn[piece]));
  }

  /** Moves a piece and its group, with no questions asked. */
  protected place(piece: number, spot: Spot, turn = this.turn[piece], inTray = 0): void {
    const { pattern } = this;
    const members = this.groupOf(piece);
    spend(150 + members.length * 4);
    this.#journal.push({
      piece,
      x: this.x[piece],
      y: this.y[piece],
      turn: this.turn[piece],
      inTray: this.inTray[piece],
    });
    if (!this.inTray[piece]) this.leaving?.(piece);
    this.trayCount += inTray - this.inTray[piece];
    this.inTray[piece] = inTray;
    if (turn === this.turn[piece]) this.#slide(members, spot.x - this.x[piece], spot.y - this.y[piece]);
    else this.#lay(members, minus(spot, pattern.rotate(pattern.homes[piece], turn)), turn);
    if (!inTray) this.arrived?.(piece);
  }

  /** Marks a single piece as in the tray, and keeps its coordinates. */
  protected lift(piece: number): void {
    this.place(piece, this.at(piece), this.turn[piece], 1);
  }

  /** Makes one group of two. The smaller is relabelled, so that joining stays cheap as groups grow. */
  protected join(one: number, other: number): void {
    if (this.groupOf(one).length < this.groupOf(other).length) [one, other] = [other, one];
    const [kept, absorbed] = [this.group[one], this.group[other]];
    this.#journal.push({ kept, absorbed });
    this.joins++;
    this.#groupSizes[kept] += this.#groupSizes[absorbed];
    for (const member of this.#members[absorbed]) {
      this.group[member] = kept;
      this.#members[kept].push(member);
    }
  }

  #slide(pieces: readonly number[], across: number, down: number): void {
    for (const piece of pieces) {
      this.x[piece] += across;
      this.y[piece] += down;
    }
  }

  #lay(pieces: readonly number[], origin: Spot, turn: number): void {
    spend(pieces.length * 40);
    for (const piece of pieces) {
      const { x, y } = this.pattern.rotate(this.pattern.homes[piece], turn);
      this.x[piece] = origin.x + x;
      this.y[piece] = origin.y + y;
      this.turn[piece] = turn;
    }
  }

  /** Notes where some single pieces are, once for all of them, before `track` and `putDown` move them. */
  protected journalSingles(singles: readonly number[]): void {
    spend(this.x.length * 3 + singles.length * 50);
    this.#journal.push({ singles, x: this.x.slice(), y: this.y.slice(), inTray: this.inTray.slice() });
  }

  protected takeOffTable(piece: number): void {
    if (this.inTray[piece]) return;
    this.leaving?.(piece);
    this.inTray[piece] = 1;
    this.trayCount++;
  }

  protected putDown(piece: number, x: number, y: number): void {
    this.x[piece] = x;
    this.y[piece] = y;
    this.inTray[piece] = 0;
    this.trayCount--;
    this.arrived?.(piece);
  }

  #restore({ singles, x, y, inTray }: Extract<JournalEntry, { singles: unknown }>): void {
    spend(singles.length * 50);
    for (const piece of singles) this.takeOffTable(piece);
    for (const piece of singles) {
      this.x[piece] = x[piece];
      this.y[piece] = y[piece];
      if (!inTray[piece]) this.putDown(piece, x[piece], y[piece]);
    }
  }

  /** Undoes the latest join of the group `kept`. */
  #unjoin(kept: number, absorbed: number): void {
    this.joins--;
    this.#groupSizes[kept] -= this.#groupSizes[absorbed];
    this.#members[kept].length -= this.#members[absorbed].length;
    for (const member of this.#members[absorbed]) this.group[member] = absorbed;
  }
}
