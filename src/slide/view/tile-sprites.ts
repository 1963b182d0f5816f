import { range } from '../../core/util/data.js';
import { releaseCanvas } from '../../shell/stage/canvas.js';
import { type Point, centreOf } from '../../shell/stage/geometry.js';
import { Rectangle, Group } from '../../shell/stage/konva.js';
import { Sprite } from '../../shell/stage/sprite.js';
import type { Layer } from '../../shell/stage/layer.js';
import type { Stage } from '../../shell/stage/stage.js';
import type { TileGrid } from '../../shell/stage/tile-grid.js';
import { EASE_IN_OUT, type Timing } from '../../shell/stage/tweens.js';
import type { SlideBoard } from '../engine/game.js';

const GLIDE: Timing = { duration: 140 };
/** The solved board shows for a moment. Then the tiles leave, one after another. */
const [SHUFFLE_WAIT, SHUFFLE_SPREAD, SHUFFLE_FLIGHT] = [180, 220, 320];

export interface TileLook {
  readonly grid: TileGrid;
  /** Every tile at its home. */
  readonly faces: HTMLCanvasElement;
  /** The colour of the line under a number that is at home, if there is one. */
  readonly underline?: string;
}

/**
 * A Konva node for each tile. Those at rest lie on a layer of their own, where only a tile that comes or goes is
 * painted, so that a frame costs the same on the largest board.
 */
export class TileSprites {
  /** For the layer above, to hold the tiles that are on their way. */
  readonly moving = new Group();
  readonly #resting: Layer;
  /** By tile. The last is the one that fills the gap at a win. */
  readonly #sprites: Sprite[];
  readonly #underlines = new Map<number, Rectangle>();
  #look!: TileLook;

  constructor(
    private readonly board: SlideBoard,
    private readonly stage: Stage,
  ) {
    this.#resting = stage.addLayer({ manual: true });
    this.#sprites = range(board.tiles.length + 1).map(() => new Sprite({ image: undefined }));
  }

  get lastTile(): Sprite {
    return this.#sprites.at(-1)!;
  }

  get #tiles(): number[] {
    return range(this.board.tiles.length).slice(1);
  }

  /** Gives each tile its part of the faces. */
  setFaces(look: TileLook): void {
    const { grid, faces } = look;
    const oldFaces = this.lastTile.image() as HTMLCanvasElement | undefined;
    if (oldFaces && oldFaces !== faces) releaseCanvas(oldFaces);
    this.#look = look;
    const { width, height } = grid.tile;
    const pixels = (length: number): number => Math.round(length * this.stage.pixelRatio);
    for (let tile = 1; tile < this.#sprites.length; tile++) {
      const home = grid.cell(tile - 1);
      const [x, y] = [pixels(home.x - grid.area.x), pixels(home.y - grid.area.y)];
      const crop = { x, y, width: pixels(width), height: pixels(height) };
      this.#sprites[tile].setAttrs({ image: faces, width, height, crop });
    }
    for (const tile of this.#tiles) if (this.#isResting(tile)) this.#underlineIfHome(tile);
    this.#resting.redraw();
  }

  /** Puts every tile at rest at once. */
  settle(): void {
    for (const tile of this.#tiles) {
      const sprite = this.#sprites[tile];
      this.stage.tweens.stop(sprite);
      sprite.position(this.#restOf(tile)).moveTo(this.#resting);
      this.#underlineIfHome(tile);
    }
    this.#resting.redraw();
  }

  /** Shows a tile so many pixels from its cell, and keeps it there. */
  hold(tile: number, offset: Point): void {
    const { x, y } = this.#restOf(tile);
    this.#lift(tile);
    this.stage.tweens.start(this.#sprites[tile], { x: x + offset.x, y: y + offset.y }, { duration: 0 });
  }

  /** Sends tiles to their cells, from where they are shown. */
  glideAll(tiles: readonly number[]): void {
    // All leave first, as under reduced motion one arrives at once where another was.
    for (const tile of tiles) this.#lift(tile);
    for (const tile of tiles) this.#glide(tile, GLIDE);
  }

  /** Flies every tile from its home to its cell. */
  shuffle(onFinish: () => void): void {
    const tiles = this.#tiles;
    for (const tile of tiles) {
      const { x, y } = this.#look.grid.cell(tile - 1);
      this.#lift(tile);
      this.#sprites[tile].position({ x, y });
    }
    for (const tile of tiles) {
      const delay = SHUFFLE_WAIT + (SHUFFLE_SPREAD * tile) / tiles.length;
      const timing = { duration: SHUFFLE_FLIGHT, delay, easing: EASE_IN_OUT };
      this.#glide(tile, tile === tiles.at(-1) ? { ...timing, onFinish } : timing);
    }
  }

  /** The line under the number in a cell. */
  underlineAt(cell: number): Rectangle {
    const { grid, underline } = this.#look;
    const { side } = grid;
    const { x, y } = centreOf(grid.cell(cell));
    const line = { x: x - side * 0.12, y: y + side * 0.27, width: side * 0.24, height: side * 0.045 };
    return new Rectangle({ ...line, cornerRadius: side, fill: underline });
  }

  /** Konva keeps every shape in a table of its own until it is destroyed, also one that is in no layer. */
  destroy(): void {
    this.#resting.destroyChildren();
    for (const sprite of this.#sprites) sprite.destroy();
  }

  #restOf(tile: number): Point {
    const { x, y } = this.#look.grid.cell(this.board.cells[tile]);
    return { x, y };
  }

  #isResting(tile: number): boolean {
    return this.#sprites[tile].getParent() === this.#resting;
  }

  #lift(tile: number): void {
    if (!this.#isResting(tile)) return;
    const sprite = this.#sprites[tile];
    this.#resting.clear({ ...sprite.position(), ...sprite.size() });
    this.#removeUnderline(tile);
    sprite.moveTo(this.moving);
  }

  #glide(tile: number, timing: Timing): void {
    const onFinish = (): void => {
      this.#putDown(tile);
      timing.onFinish?.();
    };
    this.stage.tweens.start(this.#sprites[tile], { ...this.#restOf(tile) }, { ...timing, onFinish });
  }

  #putDown(tile: number): void {
    this.#sprites[tile].moveTo(this.#resting).drawScene();
    this.#underlineIfHome(tile)?.drawScene();
  }

  #removeUnderline(tile: number): void {
    this.#underlines.get(tile)?.destroy();
    this.#underlines.delete(tile);
  }

  #underlineIfHome(tile: number): Rectangle | undefined {
    const { grid, underline: color } = this.#look;
    const [sprite, cell] = [this.#sprites[tile], this.board.cells[tile]];
    const home = grid.cell(cell);
    this.#removeUnderline(tile);
    if (!color || !this.board.fits(tile, cell) || sprite.x() !== home.x || sprite.y() !== home.y) return undefined;
    const underline = this.underlineAt(cell);
    this.#underlines.set(tile, underline);
    this.#resting.add(underline);
    return underline;
  }
}
