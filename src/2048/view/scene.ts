import { clamp } from '../../core/util/data.js';
import { type Direction, OFFSETS } from '../../core/game/directions.js';
import type { Change } from '../../core/game/match.js';
import { ChangeTracker } from '../../shell/stage/changes.js';
import { centreOf } from '../../shell/stage/geometry.js';
import { Rectangle, Group } from '../../shell/stage/konva.js';
import { Sprite } from '../../shell/stage/sprite.js';
import type { Layer } from '../../shell/stage/layer.js';
import { TileGrid } from '../../shell/stage/tile-grid.js';
import { hintDisc } from '../../shell/stage/tile-marks.js';
import type { Easing } from '../../shell/stage/tweens.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { Types2048 } from '../engine/game.js';
import { type Cells, shift } from '../engine/shift.js';
import { bakeTile } from './sprites.js';

const MOVE_MS = 240;
/** The automatic player's next move is never far off. */
const SOLVER_MS = 100;
const NUDGE_MS = 200;
/** The part of a move's time in which tiles slide. In the rest, merged ones swell and the new one grows. */
const SLIDING = 0.45;
const SWOLLEN = 1.14;

/** Out to the goal and back again. */
const THERE_AND_BACK: Easing = (time) => 4 * time * (1 - time);

/** Draws the board, with a Konva node for each tile. A new animation ends the one before, so it is never far behind. */
export class Scene {
  grid!: TileGrid;
  /** For the tiles 2, 4, 8 and on. */
  pictures?: readonly (HTMLCanvasElement | null | undefined)[];
  readonly #host: ViewHost<Types2048>;
  readonly #changes = new ChangeTracker();
  readonly #ground: Layer;
  readonly #tiles = new Group();
  readonly #hintMarks = new Group();
  /** By cell. */
  readonly #nodes: Sprite[];
  #images: HTMLCanvasElement[] = [];
  #hinted?: Direction;
  /** What the next frame is to start. Of a burst of moves, only the last is shown. */
  #next?: () => void;

  constructor(host: ViewHost<Types2048>) {
    const { stage, match, origin } = host;
    this.#host = host;
    this.#ground = stage.addPaintedLayer((context) => this.grid.drawEmptyBoard(context));
    this.#nodes = Array.from(match.board.cells, () => new Sprite({ image: undefined }));
    stage.addLayer().add(this.#tiles.add(...this.#nodes), this.#hintMarks);
    if (origin === 'new' || origin === 'restarted') this.#next = () => this.#growAll();
    stage.beforePaint(() => this.#update());
  }

  layout(): void {
    const { stage, theme, match } = this.#host;
    this.grid = new TileGrid(stage, theme, match.deal.options, 0.1);
    this.#ground.redraw();
  }

  show(change?: Change<Types2048>): void {
    this.#hinted = undefined;
    this.#next = () => (change ? this.#slide(change) : this.#showBoard());
    this.#host.stage.requestFrame();
  }

  /** Leans the tiles one way and back. */
  nudge(way: Direction): void {
    const { tweens } = this.#host.stage;
    if (this.#next || tweens.busy) return;
    const [x, y] = OFFSETS[way].map((offset) => offset * this.grid.seam * 0.6);
    const onFinish = (): unknown => this.#tiles.position({ x: 0, y: 0 });
    tweens.start(this.#tiles, { x, y }, { duration: NUDGE_MS, easing: THERE_AND_BACK, onFinish });
  }

  hint(way: Direction): void {
    this.#hinted = way;
    this.#host.stage.requestFrame();
    this.nudge(way);
  }

  #update(): void {
    const { grid } = this;
    const { tileLabels, numbers } = this.#host.values;
    const [restyled, moved] = [
      this.#changes.isNew('look', grid.key, tileLabels, numbers, this.pictures),
      this.#changes.isNew('places', grid.area.x, grid.area.y),
    ];
    if (restyled) {
      const { width, height } = grid.tile;
      this.#images = [];
      for (const node of this.#nodes) node.size({ width, height }).offset({ x: width / 2, y: height / 2 });
    }
    if (restyled || moved) this.#showBoard();
    this.#next?.();
    this.#next = undefined;
    if (!this.#changes.isNew('hint', grid, this.#hinted)) return;
    this.#hintMarks.destroyChildren();
    if (this.#hinted) this.#markWall(this.#hinted);
  }

  /** Ends every animation, and shows `cells` at rest. */
  #showBoard(cells: Cells = this.#host.match.board.cells): void {
    this.#host.stage.tweens.stopAll();
    this.#tiles.position({ x: 0, y: 0 });
    this.#nodes.forEach((node, cell) => {
      const power = cells[cell];
      node.visible(power > 0);
      if (!power) return;
      const image = (this.#images[power] ??= bakeTile(this.#host, this.grid, power, this.pictures?.[power - 1]));
      const { x, y } = centreOf(this.grid.cell(cell));
      if (node.image() !== image) node.image(image);
      node.x(x).y(y).scaleX(1).scaleY(1);
    });
  }

  #slide({ kind, by, step }: Change<Types2048>): void {
    const { match, stage } = this.#host;
    const { destinations, merged } = shift(step.before, match.deal.options, step.move);
    const duration = by === 'solver' ? SOLVER_MS : MOVE_MS;
    const sliding = [...step.before.keys()].filter((cell) => step.before[cell] && destinations[cell] !== cell);
    const arrived = (): void => {
      this.#showBoard();
      if (kind !== 'undo') this.#pop(merged, step.spawned, duration * (1 - SLIDING));
    };
    this.#showBoard(step.before);
    for (const cell of sliding) {
      const [here, there] = [cell, destinations[cell]].map((one) => centreOf(this.grid.cell(one)));
      const [from, to] = kind === 'undo' ? [there, here] : [here, there];
      const onFinish = cell === sliding.at(-1) ? arrived : undefined;
      stage.tweens.start(this.#nodes[cell].position(from), { ...to }, { duration: duration * SLIDING, onFinish });
    }
  }

  #pop(merged: readonly number[], spawned: number, duration: number): void {
    for (const node of merged.map((cell) => this.#nodes[cell])) {
      const timing = { duration, easing: THERE_AND_BACK, onFinish: () => node.scale({ x: 1, y: 1 }) };
      this.#host.stage.tweens.start(node, { scaleX: SWOLLEN, scaleY: SWOLLEN }, timing);
    }
    this.#grow(this.#nodes[spawned], duration);
  }

  #growAll(): void {
    for (const node of this.#nodes) if (node.visible()) this.#grow(node, NUDGE_MS);
  }

  #grow(node: Sprite, duration: number): void {
    this.#host.stage.tweens.start(node.scale({ x: 0, y: 0 }), { scaleX: 1, scaleY: 1 }, { duration });
  }

  /** Lights the wall that the tiles should go to, and points at it. */
  #markWall(way: Direction): void {
    const { theme } = this.#host;
    const { frame, area, radius } = this.grid;
    const { x, y } = centreOf(frame);
    const [across, down] = OFFSETS[way];
    const inFromWall = (inset: number, along = 0) => ({
      x: x + across * (frame.width / 2 - inset) + down * along * (area.width / 2 - radius),
      y: y + down * (frame.height / 2 - inset) + across * along * (area.height / 2 - radius),
    });
    const rim = area.x - frame.x;
    const [one, other] = [inFromWall(rim / 2, -1), inFromWall(rim / 2, 1)];
    const wall = { ...one, width: other.x - one.x, height: other.y - one.y };
    const stroke = theme.accentOn('board');
    const size = clamp(Math.min(frame.width, frame.height) * 0.055, 14, 26);
    this.#hintMarks.add(
      new Rectangle({ ...wall, stroke, strokeWidth: rim * 0.6, lineJoin: 'round' }),
      hintDisc(theme, inFromWall(size + 2), size, way),
    );
  }
}
