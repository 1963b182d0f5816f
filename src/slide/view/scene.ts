import { clamp } from '../../core/util/data.js';
import { releaseCanvas } from '../../shell/stage/canvas.js';
import { ChangeTracker } from '../../shell/stage/changes.js';
import type { Point } from '../../shell/stage/geometry.js';
import { Group } from '../../shell/stage/konva.js';
import { type Layer, paintedShape } from '../../shell/stage/layer.js';
import { TileGrid, stamp } from '../../shell/stage/tile-grid.js';
import { wrap } from '../../shell/stage/tile-text.js';
import { LINEAR } from '../../shell/stage/tweens.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { Run, SlideTypes } from '../engine/game.js';
import { bakeFaces, drawPicture, fitOf } from './faces.js';
import { findLookalikes } from './lookalikes.js';
import { SMALLEST_MARKED_TILE, gapMarks, hintMarks } from './marks.js';
import { TileSprites } from './tile-sprites.js';

/** At a win the last tile fades in, and then the picture closes up. */
const LAST_TILE_FADE = { delay: 100, duration: 320, easing: LINEAR };
const PICTURE_FADE = { delay: 400, duration: 400, easing: LINEAR };
/** Under `fit="contain"` the tiles take the picture's proportions, as far as they stay easy to hit. */
const LONGEST_TILE = 2.5;

/** Draws the board. Whatever happens between two frames is only noted, and shown by one update. */
export class Scene {
  grid!: TileGrid;
  readonly #host: ViewHost<SlideTypes>;
  readonly #changes = new ChangeTracker();
  readonly #ground: Layer;
  readonly #tiles: TileSprites;
  readonly #gapMarks = new Group();
  readonly #hintMarks = new Group();
  readonly #lastTile = new Group({ opacity: 0 });
  readonly #picture = paintedShape((context) => this.#paintPicture(context));
  /** The tiles that have to catch up with the board, and those that a pointer holds so many pixels off their cells. */
  readonly #behind = new Set<number>();
  readonly #held = new Map<number, Point>();
  #hinted?: Run;
  #shuffle?: 'wanted' | 'running';
  #mustSettle = false;
  #faces?: HTMLCanvasElement;
  #lookalikes = new Set<number>();

  constructor(host: ViewHost<SlideTypes>) {
    const { stage, match, origin } = host;
    this.#host = host;
    this.#ground = stage.addPaintedLayer((context) => this.grid.drawEmptyBoard(context));
    this.#tiles = new TileSprites(match.board, stage);
    this.#lastTile.add(this.#tiles.lastTile);
    stage.addLayer().add(this.#gapMarks, this.#tiles.moving, this.#hintMarks, this.#lastTile, this.#picture);
    for (const node of [this.#lastTile, this.#picture]) node.opacity(Number(match.completed));
    if (origin === 'new' && !match.deal.options.position) this.#shuffle = 'wanted';
    stage.beforePaint(() => this.#update());
  }

  layout(): void {
    const { stage, theme, picture, match } = this.#host;
    const { grid } = match.board;
    const aspect =
      picture && fitOf(this.#host) === 'contain' ? (picture.width * grid.rows) / picture.height / grid.columns : 1;
    const seam = picture ? 0.025 : 0.065;
    this.grid = new TileGrid(stage, theme, grid, seam, clamp(aspect, 1 / LONGEST_TILE, LONGEST_TILE));
    this.#ground.redraw();
  }

  hold(tile: number, offset: Point): void {
    this.#held.set(tile, offset);
    this.#host.stage.requestFrame();
  }

  /** Sends tiles to their cells, or with none given puts them all there at once. */
  release(tiles?: readonly number[]): void {
    for (const tile of tiles ?? []) {
      this.#held.delete(tile);
      this.#behind.add(tile);
    }
    this.#mustSettle ||= !tiles;
    this.#host.stage.requestFrame();
  }

  hint(run?: Run): void {
    this.#hinted = run;
    this.#host.stage.requestFrame();
  }

  skipShuffle(): void {
    if (this.#shuffle) this.release();
    this.#shuffle = undefined;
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
      return context.canvas;
    }
    const gap = grid.cell(match.board.tiles.length - 1);
    grid.drawEmptyBoard(context);
    context.beginPath();
    for (const { x, y, width, height } of [shown, gap]) context.rect(x, y, width, height);
    context.clip('evenodd');
    stamp(context, this.#bakedFaces(), grid.area);
    return context.canvas;
  }

  destroy(): void {
    this.#tiles.destroy();
    if (this.#faces) releaseCanvas(this.#faces);
  }

  /** Baked when first needed and not on layout, which may come many times to a frame. */
  #bakedFaces(): HTMLCanvasElement {
    const { values, picture, match } = this.#host;
    // Tiles that look alike always show their numbers, or the picture could look finished with two of them swapped.
    if (picture && this.#changes.isNew('lookalikes', fitOf(this.#host))) {
      const area = { x: 0, y: 0, width: this.grid.area.width || 1, height: this.grid.area.height || 1 };
      this.#lookalikes = findLookalikes(match.board.grid, area, (context) => drawPicture(context, this.#host, area, 0));
    }
    if (this.#changes.isNew('faces', this.grid.key, values.numbers, fitOf(this.#host)))
      this.#faces = bakeFaces(this.#host, this.grid, (cell) => !!values.numbers || this.#lookalikes.has(cell));
    return this.#faces!;
  }

  #update(): void {
    this.#updateLook();
    this.#updateTiles();
    this.#updateMarks();
    const { match, stage } = this.#host;
    if (!this.#changes.isNew('won', match.completed) || !match.completed) return;
    stage.tweens.start(this.#lastTile, { opacity: 1 }, LAST_TILE_FADE);
    stage.tweens.start(this.#picture, { opacity: 1 }, PICTURE_FADE);
  }

  #updateLook(): void {
    const { grid } = this;
    const { picture, theme, match } = this.#host;
    const { area, pitch } = grid;
    const faces = this.#bakedFaces();
    const moved = this.#changes.isNew('places', area.x, area.y, pitch.width, pitch.height);
    if (!this.#changes.isNew('look', faces) && !moved) return;
    // Words may take up the whole tile, where a number or a letter leaves room for a line.
    const wordy = match.deal.options.labels?.some((label) => wrap(label).length > 1);
    const underline = picture || wordy || grid.side < SMALLEST_MARKED_TILE ? undefined : theme.color('accent');
    const lastCell = match.board.tiles.length - 1;
    this.#tiles.setFaces({ grid, faces, underline });
    this.#tiles.lastTile.position(grid.cell(lastCell)).remove();
    this.#lastTile.destroyChildren().add(this.#tiles.lastTile);
    if (!match.deal.options.labels) this.#lastTile.add(this.#tiles.underlineAt(lastCell));
    this.#mustSettle ||= moved;
    if (moved && this.#shuffle === 'running') this.#shuffle = undefined;
  }

  #updateTiles(): void {
    const tiles = this.#tiles;
    if (this.#mustSettle) tiles.settle();
    this.#mustSettle = false;
    if (this.#shuffle === 'wanted') {
      this.#shuffle = 'running';
      tiles.shuffle(() => (this.#shuffle = undefined));
    }
    tiles.glideAll([...this.#behind]);
    this.#behind.clear();
    for (const [tile, offset] of this.#held) tiles.hold(tile, offset);
    this.#held.clear();
  }

  #updateMarks(): void {
    const { grid } = this;
    const { match, values, theme, picture } = this.#host;
    const { board } = match;
    const arrows = values.arrows && !match.ending && !this.#shuffle;
    if (this.#changes.isNew('arrows', grid, arrows, board.cells[0]))
      this.#gapMarks.destroyChildren().add(...(arrows ? gapMarks(board, grid, theme) : []));
    if (this.#changes.isNew('hint', grid, this.#hinted)) {
      const radius = picture ? grid.radius / 2 : grid.radius;
      const marks = this.#hinted ? hintMarks(board, grid, theme, this.#hinted, radius) : [];
      this.#hintMarks.destroyChildren().add(...marks);
    }
    for (const node of [this.#lastTile, this.#picture]) node.visible(match.completed);
  }

  #paintPicture(context: CanvasRenderingContext2D): void {
    if (this.#host.picture) drawPicture(context, this.#host, this.grid.area, this.grid.radius / 2);
  }
}
