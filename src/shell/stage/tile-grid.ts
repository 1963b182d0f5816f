import { clamp } from '../../core/util/data.js';
import type { Size } from '../../core/game/game.js';
import { placeOf } from '../../core/attributes/position.js';
import type { Grid } from '../../core/attributes/values.js';
import { createCanvas } from './canvas.js';
import { type Point, type Rect, contains } from './geometry.js';
import type { Stage } from './stage.js';
import type { Theme } from './theme.js';
import { drawSlab } from './tiles.js';

/** The rectangle with each side moved out by so much. */
export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + by * 2,
  height: height + by * 2,
});

/** Where the tiles of a board lie on a stage. Every edge is on a whole device pixel, so that sprites stay sharp. */
export class TileGrid {
  /** From one tile to the next. */
  readonly pitch: Size;
  readonly seam: number;
  /** One tile, at the origin. */
  readonly tile: Rect;
  /** The shorter side of a tile. */
  readonly side: number;
  /** How round a tile's corners are. */
  readonly radius: number;
  /** The tiles and the seams between them. */
  readonly area: Rect;
  readonly frame: Rect;
  /** The same for as long as what has been baked for this grid holds good. */
  readonly key: string;
  readonly #ratio: number;

  /** `seamShare` is the part of a pitch that lies between tiles, and `aspect` a tile's width over its height. */
  constructor(
    { width, height, pixelRatio }: Stage,
    private readonly theme: Theme,
    private readonly grid: Grid,
    seamShare: number,
    aspect = 1,
  ) {
    const snap = (length: number): number => Math.max(1, Math.floor(length * pixelRatio)) / pixelRatio;
    const rim = Math.min(width, height) * 0.014;
    const tall = Math.min((width - rim * 2) / grid.columns / aspect, (height - rim * 2) / grid.rows);
    const pitch = (this.pitch = { width: snap(tall * aspect), height: snap(tall) });
    const seam = (this.seam = snap(Math.min(Math.min(pitch.width, pitch.height) * seamShare, rim * 2)));
    const [across, down] = [pitch.width * grid.columns - seam, pitch.height * grid.rows - seam];
    this.tile = { x: 0, y: 0, width: pitch.width - seam, height: pitch.height - seam };
    this.side = Math.min(this.tile.width, this.tile.height);
    this.radius = theme.radius * clamp(this.side / 130, 0, 0.7);
    this.area = { x: snap((width - across) / 2), y: snap((height - down) / 2), width: across, height: down };
    this.frame = grown(this.area, snap(rim + seam / 2));
    this.key = [pitch.width, pitch.height, seam, pixelRatio, theme.revision, theme.forced].join();
    this.#ratio = pixelRatio;
  }

  /** A tile at a column and a row, which need not be whole. */
  at({ x, y }: Point): Rect {
    const { area, pitch, tile } = this;
    return { x: area.x + x * pitch.width, y: area.y + y * pitch.height, width: tile.width, height: tile.height };
  }

  cell(index: number): Rect {
    return this.at(placeOf(this.grid, index));
  }

  /** The cell nearest to a point of the board, or -1 off it. */
  cellAt(point: Point): number {
    const { area, pitch, seam, grid } = this;
    const nearest = (offset: number, step: number, count: number): number =>
      clamp(Math.floor((offset + seam / 2) / step), 0, count - 1);
    if (!contains(this.frame, point)) return -1;
    const row = nearest(point.y - area.y, pitch.height, grid.rows);
    return row * grid.columns + nearest(point.x - area.x, pitch.width, grid.columns);
  }

  /** A canvas for a sprite, to be drawn on in CSS pixels. */
  createSprite({ width, height }: Size): CanvasRenderingContext2D {
    const context = createCanvas(width * this.#ratio, height * this.#ratio);
    context.scale(this.#ratio, this.#ratio);
    return context;
  }

  /** Draws the board without its tiles. */
  drawEmptyBoard(context: CanvasRenderingContext2D): void {
    const { theme, grid, radius, frame, area } = this;
    drawSlab(context, theme, frame, radius && radius + (area.x - frame.x) / 2, theme.color('board'));
    const well = this.createSprite(this.tile);
    drawSlab(well, theme, this.tile, radius, theme.color('cell'));
    for (let cell = 0; cell < grid.columns * grid.rows; cell++) stamp(context, well.canvas, this.cell(cell));
  }
}

export function stamp(context: CanvasRenderingContext2D, sprite: CanvasImageSource, rect: Rect): void {
  context.drawImage(sprite, rect.x, rect.y, rect.width, rect.height);
}
