import { clamp } from '../../core/data.js';
import { type Direction, OFFSETS } from '../../core/directions.js';
import type { Change } from '../../core/match.js';
import { lerp } from '../../shell/stage/geometry.js';
import { type Layer, easeOut } from '../../shell/stage/stage.js';
import { isDark } from '../../shell/stage/theme.js';
import { TileGrid, centreOf, grown, stamp } from '../../shell/stage/tile-grid.js';
import { drawPointer } from '../../shell/stage/tiles.js';
import type { ViewHost } from '../../shell/view.js';
import type { Types2048 } from '../engine/game.js';
import { type Cells, type Shift, shift } from '../engine/shift.js';
import { bakeTile } from './sprites.js';

const MOVE_MILLISECONDS = 240;
/** The automatic player's next move is never far off. */
const SOLVER_MILLISECONDS = 100;
const NUDGE_MILLISECONDS = 200;
/** The part of a move's time in which tiles slide. In the rest, merged ones swell and the new one grows. */
const SLIDING = 0.45;

/** Draws the tiles at a point of an animation, from 0 to 1. */
type Act = (context: CanvasRenderingContext2D, fraction: number) => void;

/** Up from 0 to 1, and down again. */
const swell = (fraction: number): number => 4 * fraction * (1 - fraction);

/** Draws the board. A new animation ends the one before, so the picture is never more than a move behind. */
export class Scene {
  grid!: TileGrid;
  #hinted?: Direction;
  readonly #host: ViewHost<Types2048>;
  readonly #tray: Layer;
  readonly #tiles: Layer;
  #sprites: HTMLCanvasElement[] = [];
  #spritesKey?: string;
  #act?: Act;
  #fraction = 1;
  #stop?: () => void;

  constructor(host: ViewHost<Types2048>) {
    this.#host = host;
    this.#tray = host.stage.addLayer((context) => this.grid.drawTray(context));
    this.#tiles = host.stage.addLayer((context) => this.#paint(context));
    if (host.origin === 'new' || host.origin === 'restarted')
      this.#perform(NUDGE_MILLISECONDS, (context, fraction) => this.#drawAll(context, () => easeOut(fraction)));
  }

  layout(): void {
    const { stage, theme, match, values } = this.#host;
    this.grid = new TileGrid(stage, theme, match.deal.options, 0.1);
    const key = [this.grid.key, values.tileLabels].join();
    if (key !== this.#spritesKey) this.#sprites = [];
    this.#spritesKey = key;
    this.#tray.redraw();
    this.#tiles.redraw();
  }

  show(change?: Change<Types2048>): void {
    this.#hinted = undefined;
    if (!change) return this.#perform(1);
    const { before, move, spawned } = change.step;
    let shifted: Shift | undefined;
    this.#perform(change.by === 'solver' ? SOLVER_MILLISECONDS : MOVE_MILLISECONDS, (context, fraction) => {
      const { destinations, merged } = (shifted ??= shift(before, this.#host.match.deal.options, move));
      const slid = easeOut(Math.min(1, fraction / SLIDING));
      const landed = (fraction - SLIDING) / (1 - SLIDING);
      if (change.kind === 'undo') this.#drawSliding(context, before, destinations, 1 - slid);
      else if (landed < 0) this.#drawSliding(context, before, destinations, slid);
      else
        this.#drawAll(context, (cell) =>
          cell === spawned ? easeOut(landed) : merged.includes(cell) ? 1 + swell(landed) * 0.14 : 1,
        );
    });
  }

  /** Leans the tiles one way and back. */
  nudge(way: Direction): void {
    if (this.#fraction < 1) return;
    this.#perform(NUDGE_MILLISECONDS, (context, fraction) => {
      const [across, down] = OFFSETS[way].map((offset) => offset * swell(fraction) * this.grid.seam * 0.6);
      context.translate(across, down);
      this.#drawAll(context);
      context.translate(-across, -down);
    });
  }

  hint(way: Direction): void {
    this.#hinted = way;
    this.nudge(way);
  }

  #perform(duration: number, act?: Act): void {
    this.#stop?.();
    this.#act = act;
    this.#stop = this.#host.stage.animate(duration, (fraction) => {
      this.#fraction = fraction;
      this.#tiles.redraw();
    });
  }

  #paint(context: CanvasRenderingContext2D): void {
    if (this.#act && this.#fraction < 1) this.#act(context, this.#fraction);
    else this.#drawAll(context);
    if (this.#hinted) this.#drawHint(context, this.#hinted);
  }

  #spriteOf(power: number): HTMLCanvasElement {
    return (this.#sprites[power] ??= bakeTile(this.#host, this.grid, power));
  }

  #drawAll(context: CanvasRenderingContext2D, scaleOf?: (cell: number) => number): void {
    const { grid } = this;
    this.#host.match.board.cells.forEach((power, cell) => {
      if (power)
        stamp(context, this.#spriteOf(power), grown(grid.cell(cell), (((scaleOf?.(cell) ?? 1) - 1) * grid.side) / 2));
    });
  }

  #drawSliding(context: CanvasRenderingContext2D, cells: Cells, destinations: Uint8Array, fraction: number): void {
    cells.forEach((power, cell) => {
      if (!power) return;
      const [from, to] = [this.grid.cell(cell), this.grid.cell(destinations[cell])];
      stamp(context, this.#spriteOf(power), {
        ...from,
        x: lerp(from.x, to.x, fraction),
        y: lerp(from.y, to.y, fraction),
      });
    });
  }

  /** Lights the wall that the tiles should go to, and points at it. */
  #drawHint(context: CanvasRenderingContext2D, way: Direction): void {
    const { theme } = this.#host;
    const { frame, area, radius } = this.grid;
    const { x, y } = centreOf(frame);
    const [across, down] = OFFSETS[way];
    const inFromWall = (inset: number, along = 0) => ({
      x: x + across * (frame.width / 2 - inset) + down * along * (area.width / 2 - radius),
      y: y + down * (frame.height / 2 - inset) + across * along * (area.height / 2 - radius),
    });
    const rim = area.x - frame.x;
    context.beginPath();
    for (const end of [inFromWall(rim / 2, -1), inFromWall(rim / 2, 1)]) context.lineTo(end.x, end.y);
    context.lineWidth = rim * 0.6;
    context.lineCap = 'round';
    const lost = isDark(theme.color('accent')) === isDark(theme.color('board'));
    context.strokeStyle = theme.color(lost ? 'accent-text' : 'accent');
    context.stroke();
    const size = clamp(Math.min(frame.width, frame.height) * 0.055, 14, 26);
    drawPointer(context, theme, inFromWall(size + 2), size, way);
  }
}
