import { clamp } from '../../../core/util/data.js';
import { ChangeTracker } from '../../../shell/stage/changes.js';
import { type Point, type Rect, centreOf, contains } from '../../../shell/stage/geometry.js';
import { Group } from '../../../shell/stage/konva.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import type { PieceBox } from './boxes.js';
import type { Table } from './table.js';
import { BAR, GAP, type TrayLayout, layOutTray } from './tray-layout.js';

/** A smaller puzzle has tabs only once it has a box. */
const FEWEST_WITH_TABS = 30;
/** Scrolling is remembered once it has stopped for this long. */
const SCROLL_REST_MS = 250;
export const REFLOW_MS = 180;

/** The pieces on offer, in order, and the slot of each. */
export interface TrayContents {
  readonly pieces: readonly number[];
  readonly slots: ReadonlyMap<number, number>;
}

/** Where pieces can be sent: to a box, to the unsorted pieces, or to a box that is made for them. */
export type Destination = PieceBox | 'unsorted' | 'new';

/** What the tray needs to know of its tabs, which are elements. */
export interface TrayTabs {
  /** Marks and returns the tab at the point of the stage to which a piece has been carried. With none, the drag is over. */
  aimAt(point?: Point): Destination | undefined;
  placeOf(box: PieceBox | undefined): Point | undefined;
}

/** Where the pieces that are not on the table stand: a panel under a tall table, or beside a wide one. */
export class Tray {
  /** On the stage. Missing while there is no tray. */
  shape?: TrayLayout;
  /** The part of the stage that the player has pulled it to. */
  share?: number;
  /** Set once their script has come. */
  tabs?: TrayTabs;
  /** A node whose place tells how far it is scrolled, for a layer to hold. */
  readonly strip = new Group();
  readonly #changes = new ChangeTracker();
  /** How far each tab was scrolled when it was left. */
  readonly #scrollByTab = new Map<PieceBox | undefined, number>();
  #contents: TrayContents = { pieces: [], slots: new Map() };
  #scrollGoal = 0;
  #restTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Pick<ViewHost<JigsawTypes>, 'stage' | 'values' | 'offers' | 'remember' | 'refresh'>,
    private readonly table: Table,
  ) {}

  private get stage(): Stage {
    return this.host.stage;
  }

  get panel(): Rect | undefined {
    return this.shape?.panel;
  }

  get axis(): 'x' | 'y' {
    return this.shape?.axis ?? 'x';
  }

  get slot(): number {
    return this.shape?.slot ?? 0;
  }

  get lanes(): number {
    return this.shape?.lanes ?? 1;
  }

  /** How many tabs and buttons its header has. An author who lists their own controls gets none unasked. */
  get tabCount(): number {
    const { host, table } = this;
    const { length } = table.boxes.all;
    const offered = host.values.toolbar && (host.offers('tray') || host.offers('sort'));
    return length || (offered && table.board.pattern.count >= FEWEST_WITH_TABS) ? length + 3 : 0;
  }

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
    if (!this.#changes.isNew('contents', table.revision, table.hiding, table.boxes.shown)) return this.#contents;
    const { inTray } = table.trayState;
    const { boxes } = table;
    const pieces = table.board.order.filter(
      (piece) => inTray[piece] && boxes.of(piece) === boxes.shown && !table.isHidden(piece),
    );
    const before = this.#contents.pieces;
    if (pieces.length !== before.length || pieces.some((piece, slot) => piece !== before[slot]))
      this.#contents = { pieces, slots: new Map(pieces.map((piece, slot) => [piece, slot])) };
    return this.#contents;
  }

  get length(): number {
    return this.shape?.list[this.axis === 'x' ? 'width' : 'height'] ?? 0;
  }

  /** How far it is scrolled at this moment. */
  get offset(): number {
    return -this.strip[this.axis]();
  }

  /** How far it is scrolled, in slots, which means the same in any layout. */
  get scrolledSlots(): number {
    return this.slot && (this.#scrollGoal / this.slot) * this.lanes;
  }

  set scrolledSlots(slots: number) {
    this.#scrollTo(clamp((slots / this.lanes) * this.slot, 0, this.farthest));
  }

  /** The most that it can scroll. */
  get farthest(): number {
    return Math.max(0, Math.ceil(this.contents.pieces.length / this.lanes) * this.slot + GAP * 2 - this.length);
  }

  /** Takes its share of the stage, and returns the rest. */
  layout(): Rect {
    const { width, height } = this.stage;
    const { options: frame, pattern } = this.table.board;
    const { scrolledSlots, share, tabCount: tabs } = this;
    this.shape = this.shown ? layOutTray(this.stage, { frame, pieceCount: pattern.count, tabs, share }) : undefined;
    if (this.shape) this.scrolledSlots = scrolledSlots;
    return this.shape?.table ?? { x: 0, y: 0, width, height };
  }

  /** Goes to a box's tab, or with none to that of the unsorted pieces. */
  show(box: PieceBox | undefined): void {
    const { boxes } = this.table;
    if (box === boxes.shown) return;
    this.#scrollByTab.set(boxes.shown, this.scrolledSlots);
    boxes.shown = box;
    if (this.shape) this.scrolledSlots = this.#scrollByTab.get(box) ?? 0;
    this.stage.requestFrame();
    this.host.remember();
    this.host.refresh();
  }

  covers(point: Point): boolean {
    return !!this.panel && contains(this.panel, point);
  }

  /** Whether a point is among the pieces, and not on the tabs. */
  listCovers(point: Point): boolean {
    return !!this.shape && contains(this.shape.list, point);
  }

  hasPiece(piece: number): boolean {
    return !!this.panel && !!this.table.trayState.inTray[piece];
  }

  /** Returns whether it could. */
  scrollBy(distance: number, duration = 0): boolean {
    const offset = clamp(this.#scrollGoal + distance, 0, this.farthest);
    if (offset === this.#scrollGoal) return false;
    this.#scrollTo(offset, duration);
    this.#scrolled();
    return true;
  }

  /** Scrolls back if pieces have left its end. */
  clampScroll(): void {
    if (this.panel) this.scrollBy(0, REFLOW_MS);
  }

  /** Ends a fling where it has got to. */
  stopScrolling(): void {
    if (this.offset === this.#scrollGoal) return;
    this.#scrollTo(this.offset);
    this.#scrolled();
  }

  /** How far it scrolls for each pixel of a drag that starts at a point: backwards, except on the scroll bar. */
  scrollRatioAt(point: Point): number {
    const { x, y, width, height } = this.panel!;
    const onBar = this.axis === 'x' ? point.y > y + height - BAR - GAP : point.x > x + width - BAR - GAP;
    return onBar ? 1 + this.farthest / this.length : -1;
  }

  reveal(piece: number): void {
    this.show(this.table.boxes.of(piece));
    this.clampScroll();
    const centre = this.placeOf(piece)[this.axis] - this.shape!.list[this.axis];
    const margin = this.slot / 2 + GAP;
    this.scrollBy(centre - clamp(centre, margin, this.length - margin), REFLOW_MS);
  }

  /** The centre of a piece on the stage, once the tray is at rest. It may be scrolled out of sight, or on another box's tab. */
  placeOf(piece: number): Point {
    if (this.isInOtherTab(piece)) return this.tabs?.placeOf(this.table.boxes.of(piece)) ?? centreOf(this.shape!.header);
    return this.centreOf(this.contents.slots.get(piece) ?? 0, Math.min(this.#scrollGoal, this.farthest));
  }

  isInOtherTab(piece: number): boolean {
    const { boxes } = this.table;
    return this.hasPiece(piece) && boxes.of(piece) !== boxes.shown;
  }

  /** The centre of a piece, if it is in sight. */
  locate(piece: number): Point | undefined {
    const place = this.placeOf(piece);
    return this.contents.slots.has(piece) && this.listCovers(place) ? place : undefined;
  }

  pieceAt(point: Point): number | undefined {
    if (!this.listCovers(point)) return undefined;
    const first = this.centreOf(0, this.offset);
    const slots = (axis: 'x' | 'y'): number => Math.round((point[axis] - first[axis]) / this.slot);
    const lane = slots(this.axis === 'x' ? 'y' : 'x');
    return lane >= 0 && lane < this.lanes ? this.contents.pieces[slots(this.axis) * this.lanes + lane] : undefined;
  }

  /** The centre of a slot on the stage, when the tray is scrolled by `offset`. */
  centreOf(slot: number, offset = 0): Point {
    const along = GAP + (Math.floor(slot / this.lanes) + 0.5) * this.slot - offset;
    const across = GAP + ((slot % this.lanes) + 0.5) * this.slot;
    const { x = 0, y = 0 } = this.shape?.list ?? {};
    return this.axis === 'x' ? { x: x + along, y: y + across } : { x: x + across, y: y + along };
  }

  destroy(): void {
    clearTimeout(this.#restTimer);
  }

  #scrolled(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.host.remember(), SCROLL_REST_MS);
  }

  #scrollTo(offset: number, duration = 0): void {
    this.#scrollGoal = offset;
    this.stage.tweens.start(this.strip, { x: 0, y: 0, [this.axis]: -offset }, { duration });
  }
}
