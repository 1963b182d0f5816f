import { clamp } from '../../core/data.js';
import { type Point, type Rect, contains, lerp } from '../../shell/stage/geometry.js';
import type { Layer } from '../../shell/stage/stage.js';
import { Glide } from './glide.js';
import { lookThrough } from './lens.js';
import type { Parts } from './parts.js';

const GAP = 6;
/** The room for the scroll bar. */
const BAR = 8;
const [SMALLEST_SLOT, LARGEST_SLOT] = [48, 88];
const REFLOW_MILLISECONDS = 180;

/** The panel of pieces that are not on the table. It lies under a tall table or beside a wide one. */
export class Tray {
  /** On the stage. Missing while there is no tray. */
  panel?: Rect;
  /** The way that it scrolls. */
  axis: 'x' | 'y' = 'x';
  readonly #parts: Parts;
  readonly #layer: Layer;
  readonly #scroll: Glide<{ offset: number }>;
  readonly #reflow: Glide<{ done: number }>;
  #slot = 0;
  /** How many pieces stand side by side across it. */
  #lanes = 1;
  #pieces: number[] = [];
  /** The slot of each piece, and what it was before the last change. */
  #slots = new Map<number, number>();
  #formerSlots = this.#slots;
  #changed = true;

  constructor(parts: Parts) {
    const { stage } = parts.host;
    const moved = (): void => {
      this.redraw();
      parts.overlay.follow();
    };
    this.#parts = parts;
    this.#layer = stage.addLayer((context) => this.#paint(context));
    this.#scroll = new Glide(stage, { offset: 0 }, moved);
    this.#reflow = new Glide(stage, { done: 1 }, moved);
  }

  get shown(): boolean {
    const { board, overlay } = this.#parts;
    return (board.trayOpen || board.trayCount > 0) && !overlay.finished;
  }

  /** The pixels that a unit takes in it. */
  get scale(): number {
    const { width, height } = this.#parts.board.layout.room;
    return (this.#slot - 2) / Math.max(width, height);
  }

  /** Those on offer, in order. */
  get pieces(): readonly number[] {
    const { board, spread } = this.#parts;
    if (!this.#changed) return this.#pieces;
    this.#changed = false;
    const pieces = board.order.filter((piece) => board.inTray[piece] && !spread.isHidden(piece));
    if (pieces.length === this.#pieces.length && pieces.every((piece) => this.#slots.has(piece))) return this.#pieces;
    this.#formerSlots = this.#slots;
    this.#slots = new Map(pieces.map((piece, slot) => [piece, slot]));
    this.#pieces = pieces;
    this.#reflow.to({ done: 0 });
    this.#reflow.to({ done: 1 }, REFLOW_MILLISECONDS);
    if (this.#scroll.goal.offset > this.farthest) this.scrollBy(0, REFLOW_MILLISECONDS);
    return pieces;
  }

  get #length(): number {
    return this.panel?.[this.axis === 'x' ? 'width' : 'height'] ?? 0;
  }

  /** The most that it can scroll. */
  get farthest(): number {
    return Math.max(0, Math.ceil(this.pieces.length / this.#lanes) * this.#slot + GAP * 2 - this.#length);
  }

  /** Takes its share of the stage, and returns the rest. */
  layout(): Rect {
    const { width, height } = this.#parts.host.stage;
    const { options } = this.#parts.board;
    this.#layer.redraw();
    this.panel = undefined;
    // Every canvas on show adds to the cost of each frame, even a blank one.
    this.#layer.canvas.style.display = this.shown ? 'block' : 'none';
    if (!this.shown) return { x: 0, y: 0, width, height };
    // It goes on the side where the frame leaves more room, and takes what the frame can spare, within reason.
    const beside = width / height > Math.max(1.15, (options.width / options.height) * 0.8);
    const [across, along] = beside ? [width, height] : [height, width];
    const spare = across - along * (beside ? options.width / options.height : options.height / options.width);
    const room = clamp(spare - 40, across * 0.24, across * 0.4);
    const wanted = clamp(Math.min(width, height) / 5, SMALLEST_SLOT + 8, LARGEST_SLOT);
    this.#lanes = clamp(Math.round(room / wanted), 1, 4);
    this.#slot = Math.floor(clamp(room / this.#lanes, SMALLEST_SLOT, wanted));
    const depth = this.#lanes * this.#slot + GAP * 2 + BAR;
    const rest = Math.max(1, across - depth);
    this.axis = beside ? 'y' : 'x';
    this.panel = beside ? { x: rest, y: 0, width: depth, height } : { x: 0, y: rest, width, height: depth };
    this.scrollBy(0);
    return { x: 0, y: 0, width: beside ? rest : width, height: beside ? height : rest };
  }

  /** What it holds may have changed. */
  changed(): void {
    this.#changed = true;
    this.redraw();
  }

  redraw(): void {
    if (this.panel) this.#layer.redraw();
  }

  covers(point: Point): boolean {
    return !!this.panel && contains(this.panel, point);
  }

  holds(piece: number): boolean {
    return !!this.panel && !!this.#parts.board.inTray[piece];
  }

  /** Returns whether it could. */
  scrollBy(distance: number, duration = 0): boolean {
    const from = this.#scroll.goal.offset;
    const offset = clamp(from + distance, 0, this.farthest);
    if (offset !== from) this.#scroll.to({ offset }, duration);
    return offset !== from;
  }

  /** Ends a fling where it has got to. */
  halt(): void {
    this.#scroll.to(this.#scroll.now);
  }

  /** How far it scrolls for each pixel of a drag that starts at a point: backwards, except on the scroll bar. */
  gearAt(point: Point): number {
    const { x, y, width, height } = this.panel!;
    const onBar = this.axis === 'x' ? point.y > y + height - BAR - GAP : point.x > x + width - BAR - GAP;
    return onBar ? 1 + this.farthest / this.#length : -1;
  }

  reveal(piece: number): void {
    const centre = this.placeOf(piece)[this.axis];
    const margin = this.#slot / 2 + GAP;
    this.scrollBy(centre - clamp(centre, margin, this.#length - margin), REFLOW_MILLISECONDS);
  }

  /** The centre of a piece on the stage, once the tray is at rest. It may be scrolled out of sight. */
  placeOf(piece: number): Point {
    return this.#centre(this.pieces.length && (this.#slots.get(piece) ?? 0), this.#scroll.goal.offset);
  }

  /** The same for a piece that may just have left. */
  lastPlace(piece: number): Point {
    return this.#centre(this.#slots.get(piece) ?? this.#formerSlots.get(piece) ?? 0, this.#scroll.now.offset);
  }

  /** The centre of a piece, if it is in sight. */
  locate(piece: number): Point | undefined {
    const place = this.placeOf(piece);
    return this.#slots.has(piece) && this.covers(place) ? place : undefined;
  }

  pieceAt(point: Point): number | undefined {
    const first = this.#centre(0, this.#scroll.now.offset);
    const slots = (axis: 'x' | 'y'): number => Math.round((point[axis] - first[axis]) / this.#slot);
    const lane = slots(this.axis === 'x' ? 'y' : 'x');
    return lane >= 0 && lane < this.#lanes ? this.pieces[slots(this.axis) * this.#lanes + lane] : undefined;
  }

  #centre(slot: number, offset: number): Point {
    const along = GAP + (Math.floor(slot / this.#lanes) + 0.5) * this.#slot - offset;
    const across = GAP + ((slot % this.#lanes) + 0.5) * this.#slot;
    const { x = 0, y = 0 } = this.panel ?? {};
    return this.axis === 'x' ? { x: along, y: y + across } : { x: x + across, y: along };
  }

  #paint(context: CanvasRenderingContext2D): void {
    const { host, board, painter, spread } = this.#parts;
    const { theme, stage } = host;
    const { panel, scale } = this;
    if (!panel || !painter.art) return;
    const { pieces } = this;
    const { offset } = this.#scroll.now;
    context.rect(panel.x, panel.y, panel.width, panel.height);
    context.clip();
    theme.fillMaterial(context, theme.color('cell'), 1);
    context.fillStyle = theme.forced ? painter.ink : '#0002';
    for (const depth of [1, 3]) context.fillRect(panel.x, panel.y, ...this.#pair(this.#length, depth));

    const first = Math.max(0, Math.floor(offset / this.#slot) - 1) * this.#lanes;
    const last = Math.min(pieces.length, Math.ceil((offset + this.#length) / this.#slot) * this.#lanes);
    for (let slot = first; slot < last; slot++) {
      const piece = pieces[slot];
      if (spread.aloft[piece]) continue;
      const [from, to] = [this.#formerSlots.get(piece) ?? slot, slot].map((one) => this.#centre(one, offset));
      const { done } = this.#reflow.now;
      context.save();
      lookThrough(context, { scale, x: lerp(from.x, to.x, done), y: lerp(from.y, to.y, done) });
      painter.draw(context, [piece], { x: 0, y: 0, turn: board.turn[piece] }, scale * stage.pixelRatio);
      context.restore();
    }

    if (!this.farthest) return;
    const track = this.#length - GAP * 2;
    const thumb = Math.max(24, (track * this.#length) / (this.#length + this.farthest));
    const [x, y] = this.#pair(GAP + ((track - thumb) * offset) / this.farthest, this.#lanes * this.#slot + GAP + 4);
    context.beginPath();
    context.roundRect(panel.x + x, panel.y + y, ...this.#pair(thumb, 4), 2);
    context.fillStyle = painter.ink;
    context.globalAlpha = 0.55;
    context.fill();
  }

  /** Lengths along and across the tray, as x and y. */
  #pair(along: number, across: number): [number, number] {
    return this.axis === 'x' ? [along, across] : [across, along];
  }
}
