import type { Layer } from '../../shell/stage/stage.js';
import { type Box, type Lens, areaOf, combine, displace, inverse, overlap, projectBox } from './lens.js';
import { MOST_PIECES } from '../engine/options.js';
import { PADDING } from './camera.js';
import type { Parts } from './parts.js';
import { Sheet } from './sheet.js';

/** Milliseconds of painting in a frame: while something moves, and otherwise. */
const [BUSY_BUDGET, IDLE_BUDGET] = [7, 24];
/** So few pieces are painted afresh in every frame of a pan or a zoom. */
const FEW_PIECES = 30;
/** With more, the bitmap is moved instead, and is patched up this often. */
const PATCH_MILLISECONDS = 140;
/** The part of the view that may be left empty meanwhile, in the largest puzzle. */
const LARGEST_GAP = 0.08;
/** Painting that takes longer than this shows its progress. */
const PATIENCE = 100;

/** The table and the pieces at rest on it. Only what has changed is painted again. */
export class Scene {
  readonly #parts: Parts;
  /** The table's colour and grain, which stay still under the pieces. */
  readonly #ground: Layer;
  readonly #layer: Layer;
  readonly #sheet: Sheet;
  #hurry = false;
  #changed = true;
  #blank = true;
  #stretched = false;
  #movedAt = 0;
  #patchedAt = 0;
  #busySince = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(parts: Parts) {
    const { stage, theme } = parts.host;
    this.#parts = parts;
    this.#ground = stage.addLayer((context) => {
      context.rect(0, 0, stage.width, stage.height);
      theme.fillMaterial(context, theme.color('board'));
    });
    this.#layer = stage.addLayer(() => this.#paint(), { keep: true });
    this.#sheet = new Sheet(this.#layer.canvas, parts.painter.unit, (context, box, scale) => {
      this.#paintTable(context, box, scale);
      parts.spread.paint(context, box, scale);
    });
  }

  get upToDate(): boolean {
    return !this.#changed && !this.#sheet.backlog;
  }

  /** The board, or the look of some pieces, has changed. */
  changed(): void {
    this.#changed = true;
    this.#layer.redraw();
  }

  /** The camera has moved. */
  follow(): void {
    this.#movedAt = performance.now();
    this.#layer.redraw();
  }

  /** Nothing that it shows is of use any more. */
  reset(): void {
    this.#blank = true;
    this.#ground.redraw();
    this.changed();
  }

  /** Brings the spread up to date, as a hit test needs it to be. */
  catchUp(): void {
    if (!this.#changed) return;
    const { overlay, spread } = this.#parts;
    overlay.launch(this.#blank ? [] : spread.strays());
    spread.update((box) => this.#blank || this.#sheet.invalidate(box));
    this.#changed = false;
  }

  /** Makes the next paint do all that is left. */
  finishSoon(): void {
    this.#hurry = true;
    this.#layer.redraw();
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#sheet.release();
  }

  #paint(): void {
    const { host, painter, overlay } = this.#parts;
    const now = performance.now();
    this.#layer.canvas.style.opacity = overlay.curtain < 1 ? '' : '0';
    this.#trimGround();
    if (!painter.art || overlay.curtain === 1) return host.progress();
    this.catchUp();
    const aligned = this.#align(now);
    const busy = now - this.#movedAt < this.#settling || overlay.busy;
    const done = this.#sheet.work(this.#hurry ? Infinity : busy && !this.#few ? BUSY_BUDGET : IDLE_BUDGET);
    this.#hurry = false;
    if (done || busy) this.#busySince = 0;
    else this.#busySince ||= now;
    const slow = this.#busySince && now - this.#busySince > PATIENCE;
    if (slow) host.progress(Math.round((1 - this.#sheet.backlog) * 20) / 20);
    else host.progress();
    clearTimeout(this.#timer);
    if (!done) this.#layer.redraw();
    else if (!aligned) this.#timer = setTimeout(() => this.#layer.redraw(), this.#movedAt + this.#settling - now);
    overlay.sweep();
  }

  /** Shows where the table ends, as no piece can go further. */
  #trimGround(): void {
    const { camera, host } = this.#parts;
    const { x, y, width, height } = camera.limits;
    const [left, top, right, bottom] = projectBox(camera.lens, [x, y, x + width, y + height]);
    const insets = [top, host.stage.width - right, host.stage.height - bottom, left];
    const sides = insets.map((inset) => `${Math.max(0, Math.round(inset) - PADDING)}px`).join(' ');
    this.#ground.canvas.style.clipPath = `inset(${sides} round ${host.theme.radius * 0.7}px)`;
  }

  /** How long the camera must be still before all is painted again. The more pieces, the dearer that is. */
  get #settling(): number {
    return PATCH_MILLISECONDS + this.#parts.board.pattern.count / 30;
  }

  get #few(): boolean {
    return this.#parts.board.pattern.count - this.#parts.board.trayCount <= FEW_PIECES;
  }

  /** Makes the bitmap agree with the camera, or until it is time for that, shows it moved. Returns whether it agrees. */
  #align(now: number): boolean {
    const sheet = this.#sheet;
    const { camera, host, board } = this.#parts;
    const ratio = host.stage.pixelRatio;
    const { scale, x, y } = camera.lens;
    // Whole pixels let a pan copy the bitmap without blurring it.
    const lens: Lens = { scale: scale * ratio, x: Math.round(x * ratio), y: Math.round(y * ratio) };
    const change = combine(inverse(sheet.lens), lens);
    const scaled = Math.abs(change.scale - 1) > 1e-9;
    const moved = scaled || lens.x !== sheet.lens.x || lens.y !== sheet.lens.y;
    const { count } = board.pattern;
    const settled = this.#hurry || this.#few || now - this.#movedAt >= this.#settling;
    const uncovered = 1 - areaOf(overlap(projectBox(change, sheet.bounds), sheet.bounds)) / areaOf(sheet.bounds);
    // Each patch of a zoom blurs the bitmap a little more, which a pan doesn't.
    const pause = scaled ? PATCH_MILLISECONDS : Math.min(PATCH_MILLISECONDS, count / 10);
    const patch = settled || (uncovered > (LARGEST_GAP * count) / MOST_PIECES && now - this.#patchedAt > pause);
    if (this.#blank) {
      sheet.lens = lens;
      this.#movedAt = -Infinity;
    } else if (moved && patch) {
      sheet.shift(lens);
      this.#patchedAt = now;
      this.#stretched ||= scaled;
    }
    if (this.#blank || (settled && this.#stretched)) {
      sheet.invalidate();
      this.#blank = this.#stretched = false;
    }
    const waiting = moved && sheet.lens !== lens;
    displace(this.#layer, waiting ? { ...change, x: change.x / ratio, y: change.y / ratio } : undefined);
    return !waiting && !this.#stretched;
  }

  /** Marks out the frame and the grid. */
  #paintTable(context: CanvasRenderingContext2D, box: Box, scale: number): void {
    const { host, board, painter } = this.#parts;
    const { theme, values, stage } = host;
    const { pattern, layout, options } = board;
    const { x, y, width, height } = layout.table;
    const pixel = stage.pixelRatio / scale;
    const faintly = (alpha: number, color: string): void => {
      context.globalAlpha = theme.forced ? 1 : alpha;
      context.fillStyle = context.strokeStyle = color;
    };

    if (areaOf(overlap(box, [-pixel, -pixel, options.width + pixel, options.height + pixel]))) {
      faintly(0.75, theme.color('cell'));
      context.fillRect(0, 0, options.width, options.height);
      context.globalAlpha = 0.3;
      if (values.ghost) painter.art?.cover(context, scale);
      faintly(0.3, painter.ink);
      context.lineWidth = pixel * 1.5;
      context.strokeRect(0, 0, options.width, options.height);
    }
    if (options.snap === 'grid' && painter.unit > pixel * 12) {
      const [left, top] = pattern.cellAt({ x: Math.max(x, box[0]), y: Math.max(y, box[1]) });
      const [right, bottom] = pattern.cellAt({ x: Math.min(x + width, box[2]), y: Math.min(y + height, box[3]) });
      faintly(0.3, painter.ink);
      for (let row = top; row <= bottom; row++) {
        for (let column = left - 1; column <= right + 1; column++) {
          const dot = pattern.centre(column, row);
          if (board.holds(dot)) context.fillRect(dot.x - pixel, dot.y - pixel, pixel * 2, pixel * 2);
        }
      }
    }
    context.globalAlpha = 1;
  }
}
