import { clamp } from '../../core/util/data.js';
import { spend } from '../../core/game/work.js';
import { PieceBoard, type Placing } from './board.js';
import { NONE, type Spot, minus, plus, squared } from './pattern.js';
import { outwards } from './rings.js';

const FRAME: Spot = { x: 0, y: 0 };

/** Pieces lie anywhere. True neighbours join for good, and pieces snap to their place in the frame. */
export class FreeBoard extends PieceBoard {
  get solved(): boolean {
    return this.groupOf(0).length === this.pattern.count && !this.turn[0];
  }

  get progress(): number {
    return this.joins / (this.pattern.count - 1);
  }

  pivot(pieces: readonly number[]): Spot {
    const mean = (axis: Int32Array): number =>
      Math.round(pieces.reduce((sum, piece) => sum + axis[piece], 0) / pieces.length);
    return { x: mean(this.x), y: mean(this.y) };
  }

  rotateOffset(offset: Spot, turn: number): Spot {
    return this.pattern.rotate(offset, turn);
  }

  protected isLoose(piece: number): boolean {
    return this.isSingle(piece);
  }

  createVacancyTest(): (spot: Spot) => boolean {
    const [first, { room }] = [this.layout.slots.at(0), this.layout];
    const slotAt = (x: number, y: number): number =>
      Math.round((y - first.y) / room.height) * 2 ** 16 + Math.round((x - first.x) / room.width);
    const [across, down] = [Math.floor(room.width * 0.4), Math.floor(room.height * 0.4)];
    const covered = new Set<number>();
    const { width, height } = this.options;
    spend(this.x.length * 6);
    for (let piece = 0; piece < this.x.length; piece++) {
      const [left, top] = [this.x[piece] - across, this.y[piece] - down];
      const [right, bottom] = [left + across * 2, top + down * 2];
      // There are no slots inside the frame.
      if (this.inTray[piece] || (left > 0 && top > 0 && right < width && bottom < height)) continue;
      spend(150);
      covered.add(slotAt(left, top)).add(slotAt(right, top)).add(slotAt(left, bottom)).add(slotAt(right, bottom));
    }
    if (!covered.size) return () => true;
    return ({ x, y }) => {
      spend(35);
      return !covered.has(slotAt(x, y));
    };
  }

  protected *clearSpots(near: Spot): Generator<Spot, void> {
    const [first, { room, table }] = [this.layout.slots.at(0), this.layout];
    // In line with the slots, or each dealt piece would block four spots and a small table would have no room.
    const centre = {
      x: first.x + Math.round((near.x - first.x) / room.width) * room.width,
      y: first.y + Math.round((near.y - first.y) / room.height) * room.height,
    };
    const keyOf = (column: number, row: number): number => row * 2 ** 20 + column;
    const covered = new Set<number>();
    spend(this.x.length * 6 + (this.x.length - this.trayCount) * 250);
    for (let piece = 0; piece < this.x.length; piece++) {
      if (this.inTray[piece]) continue;
      // A piece that is within a tenth of one spot leaves the next one clear.
      const column = (this.x[piece] - centre.x) / room.width;
      const row = (this.y[piece] - centre.y) / room.height;
      const [left, right] = [Math.floor(column + 0.1), Math.ceil(column - 0.1)];
      const [top, bottom] = [Math.floor(row + 0.1), Math.ceil(row - 0.1)];
      covered.add(keyOf(left, top)).add(keyOf(right, top)).add(keyOf(left, bottom)).add(keyOf(right, bottom));
    }
    for (const [column, row] of outwards(Math.max(table.width / room.width, table.height / room.height) + 1)) {
      const spot = { x: centre.x + column * room.width, y: centre.y + row * room.height };
      if (this.isOnTable(spot) && !covered.has(keyOf(column, row))) yield spot;
    }
  }

  protected drop(placings: readonly Placing[]): boolean {
    const pieces = placings.map(({ piece }) => piece);
    for (const placing of placings) this.place(placing.piece, placing, placing.turn);
    if (!this.#keepOnTable(pieces)) return false;
    const snapped = new Set<number>();
    for (const piece of pieces) {
      if (snapped.has(this.group[piece])) continue;
      this.#snap(piece);
      snapped.add(this.group[piece]);
    }
    return true;
  }

  /** How far pieces must go together to be on the table, or nothing where they are too far apart for it. */
  #shiftOntoTable(pieces: readonly number[]): Spot | undefined {
    const { table } = this.layout;
    const margin = Math.min(this.pattern.width, this.pattern.height) / 2;
    const along = (axis: Int32Array, start: number, length: number): number => {
      let [least, most] = [-Infinity, Infinity];
      for (const piece of pieces) {
        least = Math.max(least, start + margin - axis[piece]);
        most = Math.min(most, start + length - margin - axis[piece]);
      }
      return least > most ? NaN : clamp(0, least, most);
    };
    const delta = { x: along(this.x, table.x, table.width), y: along(this.y, table.y, table.height) };
    return Number.isNaN(delta.x + delta.y) ? undefined : delta;
  }

  /** Slides the groups of `groupIds` onto the table. Returns whether they fit. */
  #keepOnTable(groupIds: readonly number[]): boolean {
    const delta = this.#shiftOntoTable(this.withGroups(groupIds));
    if (delta && squared(delta)) for (const piece of groupIds) this.place(piece, plus(this.at(piece), delta));
    return !!delta;
  }

  /** A piece of each other group that would carry on from `members` if their origin were near `origin`. */
  #meeting(members: readonly number[], origin: Spot): number[] {
    const { pattern, group, turn } = this;
    const met = new Map<number, number>();
    spend(150 + members.length * pattern.sides * 6);
    for (const member of members) {
      for (let side = 0; side < pattern.sides; side++) {
        const other = pattern.neighbour(member, side);
        if (other === NONE || group[other] === group[member] || this.inTray[other]) continue;
        spend(40);
        if (turn[other] === turn[member] && this.#near(this.origin(other), origin)) met.set(group[other], other);
      }
    }
    return [...met.values()];
  }

  #near(a: Spot, b: Spot): boolean {
    const reach = Math.round(this.options.snapDistance * this.pattern.width);
    return squared(minus(a, b)) <= reach * reach;
  }

  /** Snaps to the frame if that is near, and otherwise to the largest neighbouring group. Groups that move may join more. */
  #snap(piece: number): void {
    const dropped = this.origin(piece);
    const met = this.#meeting(this.groupOf(piece), dropped);
    const [largest] = met.sort((a, b) => this.groupOf(b).length - this.groupOf(a).length);
    const inFrame = [piece, ...met].some((one) => !this.turn[one] && this.#near(this.origin(one), FRAME));
    if (!inFrame && !met.length) return;
    const origin = inFrame ? FRAME : this.origin(largest);
    const moved: number[] = [];
    const gather = (one: number): void => {
      const delta = minus(origin, this.origin(one));
      if (squared(delta)) {
        this.place(one, plus(this.at(one), delta));
        for (const member of this.groupOf(one)) moved.push(member);
        for (const other of this.#meeting(this.groupOf(one), origin)) met.push(other);
      }
      if (this.group[one] !== this.group[piece]) this.join(one, piece);
    };
    gather(piece);
    for (const other of met) gather(other);
    const delta = this.#shiftOntoTable(moved);
    if (!delta || squared(delta)) this.#keepOnTable([piece]);
  }
}
