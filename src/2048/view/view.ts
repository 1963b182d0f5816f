import { type Direction, directionOf } from '../../core/directions.js';
import type { Change } from '../../core/match.js';
import { type Rect, fitInto, lerp } from '../../shell/stage/geometry.js';
import type { Gesture, Press } from '../../shell/stage/pointer.js';
import { type Layer, easeOut } from '../../shell/stage/stage.js';
import { directionOfKey, drawLabel, drawRelief, drawSlab } from '../../shell/stage/tiles.js';
import { renderGrid } from '../../shell/ui/grid.js';
import type { View, ViewHost } from '../../shell/view.js';
import type { Step2048, Types2048 } from '../engine/game.js';
import { shift, valueOf } from '../engine/shift.js';

const GAP = 0.1;
const SWIPE_DISTANCE = 20;
const SLIDE_MILLISECONDS = 110;

export class View2048 implements View<Types2048> {
  readonly #host: ViewHost<Types2048>;
  readonly #layer: Layer;
  #frame!: Rect;
  #sliding?: { step: Step2048; fraction: number };
  #stopSliding?: () => void;

  constructor(host: ViewHost<Types2048>) {
    this.#host = host;
    this.#layer = host.stage.addLayer((context) => this.#paint(context));
  }

  layout(): void {
    const { stage, match } = this.#host;
    const { columns, rows } = match.deal.options;
    this.#frame = fitInto(
      { width: columns + GAP, height: rows + GAP },
      { x: 0, y: 0, width: stage.width, height: stage.height },
    );
    this.#layer.redraw();
  }

  stepped(change?: Change<Types2048>): void {
    this.#stopSliding?.();
    this.#sliding = undefined;
    this.#layer.redraw();
    if (!change || change.kind === 'undo') return;
    this.#stopSliding = this.#host.stage.animate(SLIDE_MILLISECONDS, (fraction) => {
      this.#sliding = fraction < 1 ? { step: change.step, fraction: easeOut(fraction) } : undefined;
      this.#layer.redraw();
    });
  }

  describe({ move }: Step2048): string {
    return this.#host.text(move);
  }

  hint(move: Direction): string {
    return this.#host.text(move);
  }

  locate(what: unknown): Rect | undefined {
    return typeof what === 'number' && what in this.#host.match.board.cells ? this.#cell(what) : undefined;
  }

  press(from: Press): Gesture {
    let swiped = false;
    return {
      move: ({ x, y }) => {
        if (swiped || Math.hypot(x - from.x, y - from.y) < SWIPE_DISTANCE) return;
        swiped = true;
        this.#host.play(directionOf(x - from.x, y - from.y));
      },
    };
  }

  key(event: KeyboardEvent): boolean {
    const way = directionOfKey(event);
    if (way) this.#host.play(way);
    return !!way;
  }

  renderAccessible(): unknown {
    const { match, text } = this.#host;
    return renderGrid(text('name'), match.deal.options, (cell) => String(valueOf(match.board.cells[cell])));
  }

  #cell(index: number): Rect {
    const { columns } = this.#host.match.deal.options;
    const pitch = this.#frame.width / (columns + GAP);
    const [x, y] = [
      this.#frame.x + ((index % columns) + GAP) * pitch,
      this.#frame.y + (Math.floor(index / columns) + GAP) * pitch,
    ];
    return { x, y, width: pitch * (1 - GAP), height: pitch * (1 - GAP) };
  }

  #paint(context: CanvasRenderingContext2D): void {
    const { theme, match } = this.#host;
    const sliding = this.#sliding;
    const cells = sliding?.step.before ?? match.board.cells;
    const destinations = sliding && shift(cells, match.deal.options, sliding.step.move).destinations;
    const radius = theme.radius * 0.55;
    drawSlab(context, theme, this.#frame, theme.radius * 0.8, theme.color('board'));
    cells.forEach((_, cell) => drawSlab(context, theme, this.#cell(cell), radius, theme.color('cell')));
    cells.forEach((power, cell) => {
      if (!power) return;
      const [from, to, fraction] = [this.#cell(cell), this.#cell(destinations?.[cell] ?? cell), sliding?.fraction ?? 1];
      const rect = { ...from, x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
      drawSlab(context, theme, rect, radius, theme.color('tile'), power);
      drawRelief(context, theme, rect, radius);
      drawLabel(context, theme, [String(valueOf(power))], rect, rect.height * 0.45, theme.color('tile-text'));
    });
  }
}
