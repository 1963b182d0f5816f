import { spend } from '../../core/game/work.js';
import { type Area, NONE, type Pattern } from './pattern.js';

/** A very long picture has a table of more cells than would fit in memory. */
const LARGEST_DENSE = 4e6;
/** Round the table, so that every cell on it has all its neighbours. */
const MARGIN = 2;

/** Which piece is in each cell of the table. A cell is a number. */
export class CellIndex {
  /** Each holds its piece plus one, so that an empty cell is 0 or missing. */
  readonly #cells: Record<number, number | undefined>;
  readonly #lookWork: number;
  readonly #firstColumn: number;
  readonly #firstRow: number;
  readonly #columns: number;
  /** For even and for odd rows, what to add to a cell to get each of its neighbours. */
  readonly #neighbourOffsets: number[][];

  constructor(
    private readonly pattern: Pattern,
    table: Area,
  ) {
    const [column, row] = pattern.cellAt(table);
    this.#firstColumn = column - MARGIN;
    this.#firstRow = row - MARGIN;
    this.#columns = Math.ceil(table.width / pattern.width) + MARGIN * 2 + 1;
    const count = this.#columns * (Math.ceil(table.height / pattern.height) + MARGIN * 2 + 1);
    this.#cells = count > LARGEST_DENSE ? {} : new Int32Array(count);
    this.#lookWork = count > LARGEST_DENSE ? 150 : 6;
    this.#neighbourOffsets = [0, 1].map((parity) => {
      const centre = pattern.centre(0, parity);
      const cells = pattern.cut.steps.map((_, side) => pattern.across(centre, side));
      return cells.map(({ x, y }) => this.cellAt(x, y) - this.cellAt(centre.x, centre.y));
    });
  }

  cellAt(x: number, y: number): number {
    const [column, row] = this.pattern.cellAt({ x, y });
    return (row - this.#firstRow) * this.#columns + column - this.#firstColumn;
  }

  /** Its piece, or `NONE`. */
  get(cell: number): number {
    spend(this.#lookWork);
    return (this.#cells[cell] ?? 0) - 1;
  }

  set(cell: number, piece: number): void {
    spend(this.#lookWork * 3);
    this.#cells[cell] = piece + 1;
  }

  /** The occupant of the cell across each side. */
  around(cell: number): number[] {
    return this.#offsetsFrom(cell).map((delta) => this.get(cell + delta));
  }

  hasNeighbour(cell: number): boolean {
    for (const delta of this.#offsetsFrom(cell)) if (this.get(cell + delta) !== NONE) return true;
    return false;
  }

  #offsetsFrom(cell: number): number[] {
    return this.#neighbourOffsets[(Math.floor(cell / this.#columns) + this.#firstRow) & 1];
  }
}
