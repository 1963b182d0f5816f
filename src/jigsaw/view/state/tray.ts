import { clamp, same } from '../../../core/data.js';
import { Changes } from '../../../shell/stage/changes.js';
import { type Point, type Rect, contains } from '../../../shell/stage/geometry.js';
import { Group } from '../../../shell/stage/konva.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Table } from './table.js';

export const GAP = 6;
/** The room for the scroll bar. */
const BAR = 8;
const [SMALLEST_SLOT, LARGEST_SLOT] = [48, 88];
export const REFLOW_MILLISECONDS = 180;

/** The pieces on offer, in order, and the slot of each. */
export interface TrayContents {
  readonly pieces: readonly number[];
  readonly slots: ReadonlyMap<number, number>;
}

/** Where the pieces that are not on the table stand: a panel under a tall table, or beside a wide one. */
export class Tray {
  /** On the stage. Missing while there is no tray. */
  panel?: Rect;
  /** The way that it scrolls. */
  axis: 'x' | 'y' = 'x';
  /** The side of a slot, and how many stand side by side across the panel. */
  slot = 0;
  lanes = 1;
  /** The node that scrolls, for a layer to hold. */
  readonly strip = new Group();
  readonly #changes = new Changes();
  #contents: TrayContents = { pieces: [], slots: new Map() };
  #scrollGoal = 0;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table,
    private readonly scrolled: () => void,
  ) {}

  get shown(): boolean {
    const { trayState, finished } = this.table;
    return (trayState.trayOpen || trayState.trayCount > 0) && !finished;
  }

  /** The pixels that a unit takes in it. */
  get scale(): number {
    const { width, height } = this.table.board.layout.room;
    return (this.slot - 2) / Math.max(width, height);
  }

  /** The same object until it holds something else. */
  get contents(): TrayContents {
    const { table } = this;
    if (!this.#changes.isNew('contents', table.revision, table.hiding)) return this.#contents;
    const { inTray } = table.trayState;
    const pieces = table.board.order.filter((piece) => inTray[piece] && !table.isHidden(piece));
    if (!same(pieces, this.#contents.pieces))
      this.#contents = { pieces, slots: new Map(pieces.map((piece, slot) => [piece, slot])) };
    return this.#contents;
  }

  get length(): number {
    return this.panel?.[this.axis === 'x' ? 'width' : 'height'] ?? 0;
  }

  /** How far it is scrolled at this moment. */
  get offset(): number {
    return -this.strip[this.axis]();
  }

  /** How far it is scrolled, in slots, which means the same in any layout. */
  get passed(): number {
    return this.slot && (this.#scrollGoal / this.slot) * this.lanes;
  }

  set passed(slots: number) {
    this.#scrollTo(clamp((slots / this.lanes) * this.slot, 0, this.farthest));
  }

  /** The most that it can scroll. */
  get farthest(): number {
    return Math.max(0, Math.ceil(this.contents.pieces.length / this.lanes) * this.slot + GAP * 2 - this.length);
  }

  /** Takes its share of the stage, and returns the rest. */
  layout(): Rect {
    const { width, height } = this.stage;
    const { options } = this.table.board;
    const { passed } = this;
    this.panel = undefined;
    if (!this.shown) return { x: 0, y: 0, width, height };
    // It goes on the side where the frame leaves more room, and takes what the frame can spare, within reason.
    const beside = width / height > Math.max(1.15, (options.width / options.height) * 0.8);
    const [across, along] = beside ? [width, height] : [height, width];
    const spare = across - along * (beside ? options.width / options.height : options.height / options.width);
    const room = clamp(spare - 40, across * 0.24, across * 0.4);
    const wanted = clamp(Math.min(width, height) / 5, SMALLEST_SLOT + 8, LARGEST_SLOT);
    this.lanes = clamp(Math.round(room / wanted), 1, 4);
    this.slot = Math.floor(clamp(room / this.lanes, SMALLEST_SLOT, wanted));
    const depth = this.lanes * this.slot + GAP * 2 + BAR;
    const rest = Math.max(1, across - depth);
    this.axis = beside ? 'y' : 'x';
    this.panel = beside ? { x: rest, y: 0, width: depth, height } : { x: 0, y: rest, width, height: depth };
    this.passed = passed;
    return { x: 0, y: 0, width: beside ? rest : width, height: beside ? height : rest };
  }

  covers(point: Point): boolean {
    return !!this.panel && contains(this.panel, point);
  }

  holds(piece: number): boolean {
    return !!this.panel && !!this.table.trayState.inTray[piece];
  }

  /** Returns whether it could. */
  scrollBy(distance: number, duration = 0): boolean {
    const offset = clamp(this.#scrollGoal + distance, 0, this.farthest);
    if (offset === this.#scrollGoal) return false;
    this.#scrollTo(offset, duration);
    this.scrolled();
    return true;
  }

  /** Scrolls back if pieces have left its end. */
  closeUp(): void {
    if (this.panel) this.scrollBy(0, REFLOW_MILLISECONDS);
  }

  /** Ends a fling where it has got to. */
  halt(): void {
    if (this.offset === this.#scrollGoal) return;
    this.#scrollTo(this.offset);
    this.scrolled();
  }

  /** How far it scrolls for each pixel of a drag that starts at a point: backwards, except on the scroll bar. */
  gearAt(point: Point): number {
    const { x, y, width, height } = this.panel!;
    const onBar = this.axis === 'x' ? point.y > y + height - BAR - GAP : point.x > x + width - BAR - GAP;
    return onBar ? 1 + this.farthest / this.length : -1;
  }

  reveal(piece: number): void {
    this.closeUp();
    const centre = this.placeOf(piece)[this.axis];
    const margin = this.slot / 2 + GAP;
    this.scrollBy(centre - clamp(centre, margin, this.length - margin), REFLOW_MILLISECONDS);
  }

  /** The centre of a piece on the stage, once the tray is at rest. It may be scrolled out of sight. */
  placeOf(piece: number): Point {
    return this.centreOf(this.contents.slots.get(piece) ?? 0, Math.min(this.#scrollGoal, this.farthest));
  }

  /** The centre of a piece, if it is in sight. */
  locate(piece: number): Point | undefined {
    const place = this.placeOf(piece);
    return this.contents.slots.has(piece) && this.covers(place) ? place : undefined;
  }

  pieceAt(point: Point): number | undefined {
    const first = this.centreOf(0, this.offset);
    const slots = (axis: 'x' | 'y'): number => Math.round((point[axis] - first[axis]) / this.slot);
    const lane = slots(this.axis === 'x' ? 'y' : 'x');
    return lane >= 0 && lane < this.lanes ? this.contents.pieces[slots(this.axis) * this.lanes + lane] : undefined;
  }

  /** The centre of a slot on the stage, when the tray is scrolled by `offset`. */
  centreOf(slot: number, offset = 0): Point {
    const along = GAP + (Math.floor(slot / this.lanes) + 0.5) * this.slot - offset;
    const across = GAP + ((slot % this.lanes) + 0.5) * this.slot;
    const { x = 0, y = 0 } = this.panel ?? {};
    return this.axis === 'x' ? { x: along, y: y + across } : { x: x + across, y: along };
  }

  #scrollTo(offset: number, duration = 0): void {
    this.#scrollGoal = offset;
    this.stage.tweens.start(this.strip, { x: 0, y: 0, [this.axis]: -offset }, { duration });
  }
}
