import { type Direction, OFFSETS, directionOf, readDirection } from '../../core/directions.js';
import type { Board, Game, Step } from '../../core/game.js';
import { type Position, checkGrid, placeOf } from '../../core/position.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { createRandom } from '../../core/random.js';
import { type Grid, checkWhole } from '../../core/values.js';
import { spend } from '../../core/work.js';
import type { SlideValues } from './attributes.js';
import { checkTiles, shuffled, walked } from './deal.js';
import { LONGEST_SHUFFLE, LONGEST_SIDE, SHORTEST_SIDE, type SlideOptions } from './options.js';

/** A tile's number, or the way that a tile goes. */
export type SlideMove = number | Direction;

export interface SlideState extends Position {}

/** The tiles that go together, the one next to the gap first. */
export interface Run {
  readonly tiles: readonly number[];
  readonly way: Direction;
}

export interface SlideStep extends Step<number>, Run {}

export interface SlideTypes extends PuzzleTypes {
  values: SlideValues;
  options: SlideOptions;
  move: SlideMove;
  step: SlideStep;
  state: SlideState;
  board: SlideBoard;
}

export class SlideBoard implements Board<SlideMove, SlideStep, SlideState> {
  readonly tiles: number[];
  /** The cell of each tile. That of 0 is the gap. */
  readonly cells: number[] = [];
  #atHome: number;

  constructor(
    readonly grid: Grid,
    readonly dealt: readonly number[],
  ) {
    this.tiles = [...dealt];
    dealt.forEach((tile, cell) => (this.cells[tile] = cell));
    this.#atHome = dealt.filter((tile, cell) => tile === cell + 1).length;
  }

  get solved(): boolean {
    return this.#atHome === this.tiles.length - 1;
  }

  get progress(): number {
    return this.#atHome / (this.tiles.length - 1);
  }

  /** What a move would shift, if the rules allow it. */
  runOf(move: SlideMove): Run | undefined {
    const { grid, cells } = this;
    const gap = placeOf(grid, cells[0]);
    const from =
      typeof move === 'number'
        ? placeOf(grid, cells[move])
        : { x: gap.x - OFFSETS[move][0], y: gap.y - OFFSETS[move][1] };
    const [across, down] = [gap.x - from.x, gap.y - from.y];
    const onBoard = from.x >= 0 && from.x < grid.columns && from.y >= 0 && from.y < grid.rows;
    if (!onBoard || !across === !down) return undefined;
    const stride = Math.sign(across) + Math.sign(down) * grid.columns;
    const tiles = [];
    for (let nth = 1; nth <= Math.abs(across + down); nth++) tiles.push(this.tiles[cells[0] - nth * stride]);
    return { tiles, way: directionOf(across, down) };
  }

  play(move: SlideMove): SlideStep | undefined {
    const run = this.runOf(move);
    if (!run) return undefined;
    this.#shift(run.tiles);
    return { move: run.tiles.at(-1)!, count: run.tiles.length, tiles: run.tiles, way: run.way };
  }

  revert({ tiles }: SlideStep): void {
    this.#shift([...tiles].reverse());
  }

  snapshot(): SlideState {
    const { columns, rows } = this.grid;
    return { columns, rows, tiles: [...this.tiles] };
  }

  #shift(run: readonly number[]): void {
    const { tiles, cells } = this;
    spend(100 + run.length * 20);
    for (const tile of run) {
      this.#atHome += Number(cells[0] === tile - 1) - Number(cells[tile] === tile - 1);
      [cells[0], cells[tile]] = [cells[tile], cells[0]];
      tiles[cells[tile]] = tile;
    }
    tiles[cells[0]] = 0;
  }
}

export const slideGame: Game<SlideTypes> = {
  name: 'slide-puzzle',
  formatFor: () => 1,
  readOptions(options) {
    const grid = checkGrid(options, SHORTEST_SIDE, LONGEST_SIDE);
    if (grid.position) checkTiles({ ...grid, tiles: grid.position });
    if (grid.position || options.shuffle == null) return grid;
    return { ...grid, shuffle: checkWhole('shuffle', options.shuffle, 0, LONGEST_SHUFFLE) };
  },
  readMove(move) {
    if (Number.isSafeInteger(move) && (move as number) > 0) return move as number;
    if (/^(number|string)$/.test(typeof move) && /^\s*\d+\s*$/.test(move as string)) return Number(move);
    return readDirection(move, "a tile's number, ");
  },
  deal(options, seed) {
    const { position, shuffle } = options;
    const random = createRandom(seed);
    const tiles = position ?? (shuffle === undefined ? shuffled(options, random) : walked(options, shuffle, random));
    return new SlideBoard(options, tiles);
  },
};
