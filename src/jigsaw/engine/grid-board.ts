import { spend } from '../../core/game/work.js';
import { PieceBoard, type Placing } from './board.js';
import { CellIndex } from './cell-index.js';
import type { JigsawOptions } from './options.js';
import { NONE, type Spot, minus, plus, squared } from './pattern.js';
import { outwards } from './rings.js';

/** Pieces sit in cells, side by side wherever their shapes allow, and never join. */
export class GridBoard extends PieceBoard {
  readonly #cells: CellIndex;
  /** How many pairs of true neighbours are not yet side by side and upright. */
  #apart = 0;
  #atHome = 0;

  constructor(options: JigsawOptions, seed: string) {
    super(options, seed);
    const { count, sides } = this.pattern;
    this.#cells = new CellIndex(this.pattern, this.layout.table);
    for (let piece = 0; piece < count; piece++) {
      this.#cells.set(this.#cellOf(piece), piece);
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

  rotateOffset(offset: Spot, turn: number): Spot {
    return this.pattern.rotateCells(offset, turn);
  }

  /** The piece in the cell round a spot, or `NONE`. */
  occupant({ x, y }: Spot): number {
    return this.#cells.get(this.#cells.cellAt(x, y));
  }

  /** The occupant of the cell across each side. */
  around({ x, y }: Spot): number[] {
    return this.#cells.around(this.#cells.cellAt(x, y));
  }

  /** Whether a piece with that turn would be tab to blank with `other`, which lies across `side` of its cell. */
  meshes(piece: number, turn: number, side: number, other: number): boolean {
    const { pattern } = this;
    const facing = (one: number, edge: number, turned: number): number =>
      Math.sign(pattern.shape(one, (edge - turned + pattern.sides) % pattern.sides));
    return !pattern.cut.tab || facing(piece, side, turn) * facing(other, pattern.opposite(side), this.turn[other]) < 0;
  }

  /** Whether a piece with that turn could go in the cell with this centre. */
  fits(piece: number, turn: number, spot: Spot): boolean {
    const isClear = (other: number): boolean => other === NONE || other === piece;
    return (
      this.isOnTable(spot) &&
      isClear(this.occupant(spot)) &&
      this.around(spot).every((other, side) => isClear(other) || this.meshes(piece, turn, side, other))
    );
  }

  createVacancyTest(): (spot: Spot) => boolean {
    return ({ x, y }) => {
      const cell = this.#cells.cellAt(x, y);
      return this.#cells.get(cell) === NONE && !this.#cells.hasNeighbour(cell);
    };
  }

  protected isLoose(piece: number): boolean {
    return !this.#cells.hasNeighbour(this.#cellOf(piece));
  }

  protected *clearSpots(centre: Spot): Generator<Spot, void> {
    const { pattern, layout } = this;
    const [column, row] = pattern.cellAt(centre);
    const isVacant = this.createVacancyTest();
    for (const [across, down] of outwards(
      Math.max(layout.table.width / pattern.width, layout.table.height / pattern.height),
    )) {
      const spot = pattern.centre(column + across, row + down);
      if (this.isOnTable(spot) && isVacant(spot)) yield spot;
    }
  }

  protected drop(placings: readonly Placing[]): boolean {
    const { pattern } = this;
    const delta = minus(pattern.centre(...pattern.cellAt(placings[0])), placings[0]);
    for (const { piece } of placings) this.lift(piece);
    spend(placings.length * 700);
    return placings.every((placing) => {
      const { piece, turn } = placing;
      const spot = plus(placing, delta);
      const fits = this.fits(piece, turn, spot);
      if (fits) this.place(piece, spot, turn);
      return fits;
    });
  }

  protected override leaving(piece: number): void {
    this.#count(piece, -1);
    this.#cells.set(this.#cellOf(piece), NONE);
  }

  protected override arrived(piece: number): void {
    this.#cells.set(this.#cellOf(piece), piece);
    this.#count(piece, 1);
  }

  /** Counts a piece in or out of those at home and those beside their true neighbours. */
  #count(piece: number, sign: number): void {
    const cell = this.#cellOf(piece);
    if (this.isHome(piece)) this.#atHome += sign;
    if (this.turn[piece] || !this.#cells.hasNeighbour(cell)) return;
    spend(200);
    const isRight = (other: number, side: number): boolean =>
      other !== NONE && !this.turn[other] && other === this.pattern.neighbour(piece, side);
    this.#apart -= sign * this.#cells.around(cell).filter(isRight).length;
  }

  #cellOf(piece: number): number {
    return this.#cells.cellAt(this.x[piece], this.y[piece]);
  }
}
