import { clamp } from '../../core/data.js';
import { DIRECTIONS, OFFSETS } from '../../core/directions.js';
import { releaseCanvas } from '../../shell/stage/canvas.js';
import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Layer } from '../../shell/stage/stage.js';
import { isDark } from '../../shell/stage/theme.js';
import { TileGrid, centreOf } from '../../shell/stage/tile-grid.js';
import { drawChevron, drawPointer, drawSlab, traceRounded } from '../../shell/stage/tiles.js';
import type { ViewHost } from '../../shell/view.js';
import type { Run, SlideTypes } from '../engine/game.js';
import { bakeFaces, drawPicture } from './faces.js';
import { Motion } from './motion.js';

const CLOSING_MILLISECONDS = 800;
/** Under `fit="contain"` the tiles take the picture's proportions, as far as they stay easy to hit. */
const LONGEST_TILE = 2.5;
const SMALLEST_MARKED_TILE = 18;

/** Draws the board. */
export class Scene {
  readonly motion: Motion;
  grid!: TileGrid;
  hinted?: Run;
  readonly #host: ViewHost<SlideTypes>;
  readonly #tray: Layer;
  readonly #resting: Layer;
  readonly #moving: Layer;
  /** The tile that the resting layer shows in each cell, so that a frame repaints only the cells that changed. */
  #painted: number[] = [];
  #faces?: HTMLCanvasElement;
  #facesKey?: string;
  /** How far the win has come: the last tile fades in, and then the picture closes up. */
  #closed: number;

  constructor(host: ViewHost<SlideTypes>) {
    const { stage, match } = host;
    this.#host = host;
    this.#tray = stage.addLayer((context) => this.grid.drawTray(context));
    this.#resting = stage.addLayer((context) => this.#paintResting(context), { keep: true });
    this.#moving = stage.addLayer((context) => this.#paintMoving(context));
    this.motion = new Motion(match.board, stage, () => this.redraw());
    this.#closed = Number(match.completed);
  }

  layout(): void {
    const { stage, theme, picture, values, match } = this.#host;
    const { grid } = match.board;
    const aspect =
      picture && values.fit === 'contain' ? (picture.width * grid.rows) / picture.height / grid.columns : 1;
    const seam = picture ? 0.025 : 0.065;
    this.grid = new TileGrid(stage, theme, grid, seam, clamp(aspect, 1 / LONGEST_TILE, LONGEST_TILE));
    this.#painted = [];
    this.#tray.redraw();
    this.redraw();
  }

  redraw(): void {
    this.#resting.redraw();
    this.#moving.redraw();
  }

  close(): void {
    this.#host.stage.animate(CLOSING_MILLISECONDS, (fraction) => {
      this.#closed = fraction;
      this.redraw();
    });
  }

  /** The finished picture, or the numbers in order. */
  goal(): HTMLCanvasElement {
    const { grid } = this;
    const { picture, match } = this.#host;
    const shown = picture ? grid.area : grid.frame;
    const context = grid.createSprite(shown);
    context.translate(-shown.x, -shown.y);
    if (picture) {
      drawPicture(context, this.#host, shown, 0);
    } else {
      grid.drawTray(context);
      const draw = this.#tileDrawer(context);
      for (let tile = 1; tile < match.board.tiles.length; tile++) draw(tile, grid.cell(tile - 1));
    }
    return context.canvas;
  }

  destroy(): void {
    if (this.#faces) releaseCanvas(this.#faces);
  }

  /** The faces are baked here and not on layout, which may come many times to a frame. */
  #tileDrawer(context: CanvasRenderingContext2D): (tile: number, to: Rect) => void {
    const { grid } = this;
    const { values, stage } = this.#host;
    const key = [grid.key, values.numbers, values.fit].join();
    if (key !== this.#facesKey) {
      this.destroy();
      this.#faces = bakeFaces(this.#host, grid, !!values.numbers);
      this.#facesKey = key;
    }
    const pixels = (length: number): number => Math.round(length * stage.pixelRatio);
    return (tile, { x, y, width, height }) => {
      const home = grid.cell(tile - 1);
      const [left, top] = [pixels(home.x - grid.area.x), pixels(home.y - grid.area.y)];
      context.drawImage(this.#faces!, left, top, pixels(width), pixels(height), x, y, width, height);
    };
  }

  #paintResting(context: CanvasRenderingContext2D): void {
    const { match, stage } = this.#host;
    const draw = this.#tileDrawer(context);
    if (!this.#painted.length) context.clearRect(0, 0, stage.width + 1, stage.height + 1);
    match.board.tiles.forEach((tile, cell) => {
      const shown = this.motion.astray.has(tile) ? 0 : tile;
      if (shown === this.#painted[cell]) return;
      const rect = this.grid.cell(cell);
      if (this.#painted[cell]) context.clearRect(rect.x, rect.y, rect.width, rect.height);
      if (shown) draw(shown, rect);
      if (shown === cell + 1) this.#underline(context, cell);
      this.#painted[cell] = shown;
    });
  }

  #paintMoving(context: CanvasRenderingContext2D): void {
    const { grid, motion } = this;
    const { match, values, picture } = this.#host;
    const { tiles } = match.board;
    const draw = this.#tileDrawer(context);
    if (values.arrows && !match.ending && !motion.shuffling) this.#paintArrows(context);
    for (const [tile, place] of motion.astray) draw(tile, grid.at(place));
    if (this.hinted) this.#paintHint(context, this.hinted);
    if (!this.#closed) return;
    context.globalAlpha = clamp(this.#closed * 2.5 - 0.3, 0, 1);
    draw(tiles.length, grid.cell(tiles.length - 1));
    this.#underline(context, tiles.length - 1);
    context.globalAlpha = clamp(this.#closed * 2 - 1, 0, 1);
    if (picture) drawPicture(context, this.#host, grid.area, grid.radius / 2);
  }

  /** Each arrow stands at the side of the gap from which a tile can come, and points the way it would go. */
  #paintArrows(context: CanvasRenderingContext2D): void {
    const { match, theme } = this.#host;
    const gap = this.motion.restOf(0);
    const color = theme.forced ? theme.color('text') : isDark(theme.color('cell')) ? '#fff9' : '#0008';
    if (this.grid.side < SMALLEST_MARKED_TILE) {
      // Arrows would be specks, and the gap itself is hard to find.
      return drawSlab(context, theme, this.grid.at(gap), this.grid.radius, theme.color('accent'));
    }
    for (const way of DIRECTIONS) {
      if (!match.board.runOf(way)) continue;
      drawChevron(context, this.#beside(gap, OFFSETS[way], -0.3), this.grid.side * 0.09, way, color);
    }
  }

  /** Marks a number that is at home. */
  #underline(context: CanvasRenderingContext2D, cell: number): void {
    const { picture, theme } = this.#host;
    const { side } = this.grid;
    if (picture || side < SMALLEST_MARKED_TILE) return;
    const { x, y } = centreOf(this.grid.cell(cell));
    traceRounded(context, { x: x - side * 0.12, y: y + side * 0.27, width: side * 0.24, height: side * 0.045 }, side);
    context.fillStyle = theme.color('accent');
    context.fill();
  }

  #paintHint(context: CanvasRenderingContext2D, { tiles: [tile], way }: Run): void {
    const { grid, motion } = this;
    const { theme, picture } = this.#host;
    const place = motion.astray.get(tile) ?? motion.restOf(tile);
    const width = clamp(grid.side * 0.045, 2, 5);
    traceRounded(context, grid.at(place), picture ? grid.radius / 2 : grid.radius);
    // Two colours, so that one of them stands out on any picture.
    for (const [color, share] of [['accent-text', 1.8] as const, ['accent', 1] as const]) {
      context.strokeStyle = theme.color(color);
      context.lineWidth = width * share;
      context.stroke();
    }
    const radius = clamp(grid.side * 0.2, 6, 24);
    drawPointer(context, theme, this.#beside(place, OFFSETS[way], 0.5 + radius / grid.side / 2), radius, way);
  }

  /** The point so many tiles from the middle of a place, in the direction of an offset. */
  #beside({ x, y }: Point, [across, down]: readonly number[], tiles: number): Point {
    return centreOf(this.grid.at({ x: x + across * tiles, y: y + down * tiles }));
  }
}
