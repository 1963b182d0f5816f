import { PieceBoard, type Placing } from './board.js';
import type { JigsawOptions } from './options.js';
import { NONE, type Spot, minus, plus, squared } from './pattern.js';

/** Pieces sit in cells, side by side wherever their shapes allow, and never join. */
export class GridBoard extends PieceBoard {
  readonly #cells = new Map<number, number>();
  /** How many pairs of true neighbours are not yet side by side and upright. */
  #apart = 0;

  constructor(options: JigsawOptions, seed: string) {
    super(options, seed);
    const { count, sides } = this.pattern;
    for (let piece = 0; piece < count; piece++) {
      this.#cells.set(this.#key(this.at(piece)), piece);
      for (let side = 0; side < sides; side++) if (this.pattern.neighbour(piece, side) > piece) this.#apart++;
    }
  }

  get solved(): boolean {
    return !this.#apart;
  }

  /** The most central of the pieces, as only a turn round a cell is sure to keep them all in cells. */
  pivot(pieces: readonly number[]): Spot {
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
    return this.pattern.cut.steps.map((_, side) => this.occupant(this.pattern.across(spot, side)));
  }

  /** Whether a piece with that turn would be tab to blank with `other`, which lies across `side` of its cell. */
  meshes(piece: number, turn: number, side: number, other: number): boolean {
    const { pattern } = this;
    const facing = (one: number, way: number, turned: number): number =>
      Math.sign(pattern.shape(one, (way - turned + pattern.sides) % pattern.sides));
    return !pattern.cut.tab || facing(piece, side, turn) * facing(other, pattern.opposite(side), this.turn[other]) < 0;
  }

  vacancy(): (spot: Spot) => boolean {
    return (spot) => this.occupant(spot) === NONE && this.around(spot).every((other) => other === NONE);
  }

  protected isLoose(piece: number): boolean {
    return this.around(this.at(piece)).every((other) => other === NONE);
  }

  protected drop(placings: readonly Placing[]): boolean {
    const { pattern } = this;
    const way = minus(pattern.centre(...pattern.cellAt(placings[0])), placings[0]);
    for (const { piece } of placings) this.lift(piece);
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
    if (!this.inTray[piece]) {
      this.#apart += this.#rightNeighbours(piece);
      this.#cells.delete(this.#key(this.at(piece)));
    }
    super.place(piece, spot, turn, inTray);
    if (inTray) return;
    this.#cells.set(this.#key(spot), piece);
    this.#apart -= this.#rightNeighbours(piece);
  }

  #rightNeighbours(piece: number): number {
    const isRight = (other: number, side: number): boolean =>
      other !== NONE && !this.turn[other] && other === this.pattern.neighbour(piece, side);
    return this.turn[piece] ? 0 : this.around(this.at(piece)).filter(isRight).length;
  }

  #key(spot: Spot): number {
    const [column, row] = this.pattern.cellAt(spot);
    return row * 2 ** 16 + column;
  }
}
