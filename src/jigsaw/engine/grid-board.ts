import { spend } from '../../core/work.js';
import { PieceBoard, type Placing } from './board.js';
import type { JigsawOptions } from './options.js';
import { NONE, type Spot, minus, plus, squared } from './pattern.js';

/** More than there can be columns, so that a cell's key is one number. */
const ROW = 2 ** 16;

/** Pieces sit in cells, side by side wherever their shapes allow, and never join. */
export class GridBoard extends PieceBoard {
  readonly #cells = new Map<number, number>();
  /** How many pairs of true neighbours are not yet side by side and upright. */
  #apart = 0;
  #atHome = 0;
  /** For even and for odd rows, what to add to a cell's key to get that of each neighbour. */
  readonly #ways: number[][];

  constructor(options: JigsawOptions, seed: string) {
    super(options, seed);
    const { count, sides } = this.pattern;
    this.#ways = [0, 1].map((row) => {
      const cell = this.pattern.centre(0, row);
      return this.pattern.cut.steps.map((_, side) => this.#key(this.pattern.across(cell, side)) - this.#key(cell));
    });
    for (let piece = 0; piece < count; piece++) {
      this.#cells.set(this.#key(this.at(piece)), piece);
      for (let side = 0; side < sides; side++) if (this.pattern.neighbour(piece, side) > piece) this.#apart++;
    }
  }

  get solved(): boolean {
    return !this.#apart;
  }

  get progress(): number {
    return this.#atHome / this.pattern.count;
  }

  /** The most central of the pieces, as only a turn round a cell is sure to keep them all in cells. */
  pivot(pieces: readonly number[]): Spot {
    spend(pieces.length * 60);
    const mean = (axis: Int32Array): number => pieces.reduce((sum, piece) => sum + axis[piece], 0) / pieces.length;
    const [x, y] = [mean(this.x), mean(this.y)];
    const { width, height, cut } = this.pattern;
    const distance = (piece: number): number =>
      Math.round(squared({ x: (this.x[piece] - x) / width, y: ((this.y[piece] - y) / height) * cut.regular }) * 100);
    return this.at(
      pieces.reduce((best, piece) => ((distance(piece) - distance(best) || piece - best) < 0 ? piece : best)),
    );
  }

  swing(offset: Spot, turn: number): Spot {
    return this.pattern.rotateCells(offset, turn);
  }

  /** The piece in the cell round a spot, or `NONE`. */
  occupant(spot: Spot): number {
    return this.#cells.get(this.#key(spot)) ?? NONE;
  }

  /** The occupant of the cell across each side. */
  around(spot: Spot): number[] {
    const key = this.#key(spot);
    return this.#waysFrom(spot).map((way) => this.#cells.get(key + way) ?? NONE);
  }

  /** Whether a piece with that turn would be tab to blank with `other`, which lies across `side` of its cell. */
  meshes(piece: number, turn: number, side: number, other: number): boolean {
    const { pattern } = this;
    const facing = (one: number, way: number, turned: number): number =>
      Math.sign(pattern.shape(one, (way - turned + pattern.sides) % pattern.sides));
    return !pattern.cut.tab || facing(piece, side, turn) * facing(other, pattern.opposite(side), this.turn[other]) < 0;
  }

  vacancy(): (spot: Spot) => boolean {
    return (spot) => !this.#cells.has(this.#key(spot)) && this.#standsAlone(spot);
  }

  protected isLoose(piece: number): boolean {
    return this.#standsAlone(this.at(piece));
  }

  protected drop(placings: readonly Placing[]): boolean {
    const { pattern } = this;
    const way = minus(pattern.centre(...pattern.cellAt(placings[0])), placings[0]);
    for (const { piece } of placings) this.lift(piece);
    spend(placings.length * 250);
    return placings.every((placing) => {
      const { piece, turn } = placing;
      const spot = plus(placing, way);
      const fits =
        this.holds(spot) &&
        this.occupant(spot) === NONE &&
        this.around(spot).every((other, side) => other === NONE || this.meshes(piece, turn, side, other));
      if (fits) this.place(piece, spot, turn);
      return fits;
    });
  }

  protected override place(piece: number, spot: Spot, turn?: number, inTray?: number): void {
    spend(70);
    if (!this.inTray[piece]) {
      if (this.isHome(piece)) this.#atHome--;
      this.#apart += this.#rightNeighbours(piece);
      this.#cells.delete(this.#key(this.at(piece)));
    }
    super.place(piece, spot, turn, inTray);
    if (inTray) return;
    if (this.isHome(piece)) this.#atHome++;
    this.#cells.set(this.#key(spot), piece);
    this.#apart -= this.#rightNeighbours(piece);
  }

  /** How many of its true neighbours lie upright beside it as they do in the picture, if it is upright itself. */
  #rightNeighbours(piece: number): number {
    const { pattern, x, y, turn, inTray } = this;
    const { homes } = pattern;
    let count = 0;
    for (let side = 0; side < pattern.sides && !turn[piece]; side++) {
      const other = pattern.neighbour(piece, side);
      if (other === NONE || turn[other] || inTray[other] || x[other] - x[piece] !== homes[other].x - homes[piece].x)
        continue;
      if (y[other] - y[piece] === homes[other].y - homes[piece].y) count++;
    }
    return count;
  }

  #standsAlone(spot: Spot): boolean {
    const key = this.#key(spot);
    spend(this.pattern.sides * 15);
    for (const way of this.#waysFrom(spot)) if (this.#cells.has(key + way)) return false;
    return true;
  }

  #waysFrom({ y }: Spot): number[] {
    return this.#ways[Math.floor(y / this.pattern.height) & 1];
  }

  #key(spot: Spot): number {
    const [column, row] = this.pattern.cellAt(spot);
    return row * ROW + column;
  }
}
