import { clamp } from '../../core/data.js';
import { placeOf } from '../../core/position.js';
import { type Point, lerp } from '../../shell/stage/geometry.js';
import { type Stage, easeOut, reducedMotion } from '../../shell/stage/stage.js';
import type { SlideBoard } from '../engine/game.js';

const GLIDE_MILLISECONDS = 140;
/** The solved board shows for a moment. Then the tiles leave, one after another. */
const [SHUFFLE_WAIT, SHUFFLE_SPREAD, SHUFFLE_FLIGHT] = [180, 220, 320];

const easeInOut = (fraction: number): number => fraction * fraction * (3 - 2 * fraction);

interface Glide {
  readonly from: Point;
  readonly start: number;
}

/** Where the tiles are shown, in columns and rows, as they catch up with the board. */
export class Motion {
  /** The tiles that are not at rest. */
  readonly astray = new Map<number, Point>();
  shuffling = false;
  readonly #glides = new Map<number, Glide>();
  #ticking = false;

  constructor(
    private readonly board: SlideBoard,
    private readonly stage: Stage,
    private readonly redraw: () => void,
  ) {}

  restOf(tile: number): Point {
    return placeOf(this.board.grid, this.board.cells[tile]);
  }

  /** Shows a tile so many columns and rows from its cell, and keeps it there. */
  hold(tile: number, across: number, down: number): void {
    const { x, y } = this.restOf(tile);
    this.#glides.delete(tile);
    this.astray.set(tile, { x: x + across, y: y + down });
    this.redraw();
  }

  /** Sends a tile to its cell, from where it is shown or else from so many columns and rows away. */
  release(tile: number, across = 0, down = 0, wait = 0): void {
    if (!this.astray.has(tile)) this.hold(tile, across, down);
    this.#glides.set(tile, { from: this.astray.get(tile)!, start: performance.now() + wait });
    if (!this.#ticking) this.stage.everyFrame((now) => (this.#ticking = this.#advance(now)));
    this.#ticking = true;
  }

  /** Flies every tile from its home to its cell. */
  shuffle(): void {
    const { tiles, grid } = this.board;
    this.shuffling = true;
    for (let tile = 1; tile < tiles.length; tile++) {
      this.astray.set(tile, placeOf(grid, tile - 1));
      this.release(tile, 0, 0, SHUFFLE_WAIT + (SHUFFLE_SPREAD * tile) / tiles.length);
    }
  }

  /** Puts every tile at rest at once. */
  settle(): void {
    this.shuffling = false;
    this.#glides.clear();
    this.astray.clear();
    this.redraw();
  }

  #advance(now: number): boolean {
    const [duration, ease] = this.shuffling ? [SHUFFLE_FLIGHT, easeInOut] : [GLIDE_MILLISECONDS, easeOut];
    const still = reducedMotion();
    for (const [tile, { from, start }] of this.#glides) {
      const [fraction, to] = [still ? 1 : ease(clamp((now - start) / duration, 0, 1)), this.restOf(tile)];
      this.astray.set(tile, { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) });
      if (fraction < 1) continue;
      this.#glides.delete(tile);
      this.astray.delete(tile);
    }
    this.shuffling &&= this.#glides.size > 0;
    this.redraw();
    return this.#glides.size > 0;
  }
}
