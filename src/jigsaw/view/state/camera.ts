import { clamp } from '../../../core/util/data.js';
import { Subscribers } from '../../../core/util/subscribers.js';
import { type Point, type Rect, centreOf, fitInto } from '../../../shell/stage/geometry.js';
import { Group, Transform } from '../../../shell/stage/konva.js';
import type { ViewHost } from '../../../shell/stage/view.js';
import type { JigsawTypes } from '../../engine/game.js';
import { minus } from '../../engine/pattern.js';
import { type Bounds, boxRound, rectOf, union } from '../bounds.js';
import type { Viewpoint } from './memory.js';
import type { Table } from './table.js';
import type { Tray } from './tray.js';

/** A piece that is held within so many pixels of the view's edge scrolls it. */
export const EDGE_ZONE = 36;
/** Pixels between what is in view and the edge. */
export const PADDING = 6;
/** Zooming in stops where a piece is this many pixels wide. */
const LARGEST_PIECE = 260;
const GLIDE_MS = 180;
/** Less than this many pixels is no movement. */
const ROUNDING = 1e-6;

/** Which part of the table is in view. */
export class Camera {
  /** The node whose coordinates are the table's, for a layer to hold. */
  readonly world = new Group();
  /** The part of the stage that shows the table. */
  area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** The place and scale of `world` once it has come to rest. */
  goal = { x: 0, y: 0, scale: 1 };
  /** Told when it sets off, and again when it has come to rest. */
  readonly moved = new Subscribers<() => void>();
  /** The zoom that it was last fitted to, until the player takes it elsewhere. */
  fitted?: number = 1;
  /** What a zoom of 1 shows. */
  #home: Rect = this.area;

  constructor(
    private readonly host: Pick<ViewHost<JigsawTypes>, 'stage' | 'refresh' | 'picture'>,
    private readonly table: Table,
    private readonly tray: Pick<Tray, 'shown'>,
  ) {}

  get x(): number {
    return this.world.x();
  }

  get y(): number {
    return this.world.y();
  }

  /** The pixels that a unit of the table takes at this moment. */
  get scale(): number {
    return this.world.scaleX();
  }

  /** From the table to the stage, at this moment. */
  get transform(): Transform {
    return this.world.getTransform();
  }

  /** The same once it has come to rest. */
  get goalTransform(): Transform {
    const { x, y, scale } = this.goal;
    return new Transform().translate(x, y).scale(scale, scale);
  }

  get zoom(): number {
    return this.goal.scale / this.#scaleFor(this.#home);
  }

  get zoomedIn(): boolean {
    return this.zoom > 1.01;
  }

  /** Whether the player has left the view that shows all that matters. */
  get panned(): boolean {
    return this.zoomedIn || this.fitted === undefined;
  }

  /** Whether the view could move along an axis, towards its start for a positive `way`. */
  canPan(axis: 'x' | 'y', delta: number): boolean {
    const [least, most] = this.#rangeOf(axis, this.goal.scale);
    return delta > 0 ? this.goal[axis] < most - 1 : this.goal[axis] > least + 1;
  }

  get canZoomIn(): boolean {
    return this.goal.scale < this.#largestScale * 0.99;
  }

  get canZoomOut(): boolean {
    return this.goal.scale > this.#scaleFor(this.limits) * 1.01;
  }

  get #largestScale(): number {
    const { geometry, board } = this.table;
    const pixelForPixel = (this.host.picture?.width ?? 0) / board.options.width;
    return Math.max(LARGEST_PIECE / geometry.unit, this.#scaleFor(this.#home) * 4, pixelForPixel);
  }

  get viewpoint(): Viewpoint | number {
    const { x, y } = this.#atRest(centreOf(this.area));
    return this.fitted ?? [Math.round(x), Math.round(y), this.goal.scale / this.#scaleFor(this.limits)];
  }

  set viewpoint(viewpoint: Viewpoint | number) {
    if (typeof viewpoint === 'number') {
      this.fit(viewpoint, 0);
      return;
    }
    const [x, y, closeness] = viewpoint;
    const least = this.#scaleFor(this.limits);
    const scale = clamp(
      closeness * least,
      Math.min(least, this.goal.scale),
      Math.max(this.#largestScale, this.goal.scale),
    );
    this.#panTo({ x, y }, centreOf(this.area), scale);
  }

  /** What there is to look at. */
  get limits(): Rect {
    return this.table.finished ?? this.table.board.layout.table;
  }

  toTable(point: Point): Point {
    return this.transform.copy().invert().point(point);
  }

  /** Takes a new area, and keeps the zoom and what is in the middle. */
  resize(area: Rect): void {
    const { zoom } = this;
    const middle = this.#atRest(centreOf(this.area));
    this.area = area;
    this.#aim(middle, centreOf(area), zoom * this.#scaleFor(this.#home));
  }

  /** Shows all that matters: the finished picture, or else the table, or beside a tray only the part in use. */
  fit(zoom = 1, duration = GLIDE_MS): void {
    const { tray } = this;
    const { board, geometry, finished, trayState } = this.table;
    const { width, height } = board.options;
    const margin = Math.min(geometry.unit * 0.3, width / 20);
    let used: Bounds = [-margin, -margin, width + margin, height + margin];
    for (const piece of tray.shown ? board.order : []) {
      if (!trayState.inTray[piece] && board.pattern.ownerAt(board.at(piece)) < 0)
        used = union(used, boxRound(board.at(piece), geometry.reach));
    }
    this.#home = tray.shown && !finished ? rectOf(used) : this.limits;
    this.fitted = zoom;
    this.#aim(centreOf(this.#home), centreOf(this.area), zoom * this.#scaleFor(this.#home), duration);
    this.host.refresh();
  }

  /** Zooms round a point of the stage, and with `to` also carries that point there. Without a point it glides. */
  zoomBy(factor: number, point?: Point, to = point): void {
    const { scale } = this.goal;
    const from = point ?? centreOf(this.area);
    const [least, most] = [Math.min(scale, this.#scaleFor(this.limits)), Math.max(scale, this.#largestScale)];
    const wanted = clamp(scale * factor, least, most);
    this.#panTo(this.#atRest(from), to ?? from, wanted, point ? 0 : GLIDE_MS);
  }

  /** Returns whether it could. */
  pan(delta: Point, duration = 0): boolean {
    return this.#panTo(this.#atRest({ x: 0, y: 0 }), delta, this.goal.scale, duration);
  }

  /** Pans, or zooms out, just enough to show some points of the table. */
  reveal(...points: Point[]): void {
    const { area, goal } = this;
    const wanted = this.#boxAround(points);
    if (this.#scaleFor(wanted) < goal.scale)
      return void this.#panTo(centreOf(wanted), centreOf(area), this.#scaleFor(wanted), GLIDE_MS);
    const corner = this.goalTransform.point(wanted);
    const x = clamp(corner.x, area.x, area.x + area.width - wanted.width * goal.scale);
    const y = clamp(corner.y, area.y, area.y + area.height - wanted.height * goal.scale);
    if (x !== corner.x || y !== corner.y) this.pan(minus({ x, y }, corner), GLIDE_MS);
  }

  /** As `reveal`, for points that a piece is to be dragged between. They come to the middle, unless they are clear of the edges. */
  revealForDrag(...points: Point[]): void {
    if (!this.zoomedIn) return this.reveal(...points);
    const { area, goal } = this;
    const wanted = this.#boxAround(points);
    const isClear = ({ x, y }: Point): boolean =>
      Math.min(x - area.x, y - area.y, area.x + area.width - x, area.y + area.height - y) > EDGE_ZONE * 2;
    if (points.every((point) => isClear(this.goalTransform.point(point)))) return this.reveal(...points);
    const scale = clamp(this.#scaleFor(wanted, EDGE_ZONE), this.#scaleFor(this.limits), goal.scale);
    this.#panTo(centreOf(wanted), centreOf(area), scale, GLIDE_MS);
  }

  #boxAround(points: readonly Point[]): Rect {
    return rectOf(points.map((point) => boxRound(point, this.table.geometry.unit / 2)).reduce(union));
  }

  /** The point of the table that will be at a point of the stage. */
  #atRest(point: Point): Point {
    return this.goalTransform.invert().point(point);
  }

  #scaleFor(rect: Rect, padding = PADDING): number {
    const [width, height] = [this.area.width, this.area.height].map((side) => Math.max(1, side - padding * 2));
    return fitInto(rect, { x: 0, y: 0, width, height }).width / rect.width;
  }

  /** Aims where the player wants. The controls are rendered again only where they would look different. */
  #panTo(spot: Point, point: Point, scale: number, duration = 0): boolean {
    const look = (): string => [this.panned, this.zoomedIn, this.canZoomIn, this.canZoomOut].join();
    const before = look();
    if (!this.#aim(spot, point, scale, duration)) return false;
    this.fitted = this.#home === this.limits && Math.abs(this.zoom - 1) < 0.01 ? 1 : undefined;
    if (look() !== before) this.host.refresh();
    return true;
  }

  /** The least and the most that `world` may be moved along an axis. Whatever fits is centred. */
  #rangeOf(axis: 'x' | 'y', scale: number): [number, number] {
    const { area, limits } = this;
    const side = axis === 'x' ? 'width' : 'height';
    const spare = area[side] - limits[side] * scale;
    const centred = area[axis] - limits[axis] * scale + spare / 2;
    const play = Math.max(0, PADDING - spare / 2);
    return [centred - play, centred + play];
  }

  /** Puts a point of the table at a point of the stage, as nearly as keeps the table in view. Returns whether it moved. */
  #aim(spot: Point, point: Point, scale: number, duration = 0): boolean {
    const { goal } = this;
    const along = (axis: 'x' | 'y'): number => clamp(point[axis] - spot[axis] * scale, ...this.#rangeOf(axis, scale));
    const [x, y] = [along('x'), along('y')];
    if (Math.hypot(x - goal.x, y - goal.y) < ROUNDING && scale === goal.scale) return false;
    this.goal = { x, y, scale };
    const tell = (): void => this.moved.each((listener) => listener());
    this.host.stage.tweens.start(this.world, { x, y, scaleX: scale, scaleY: scale }, { duration, onFinish: tell });
    if (duration) tell();
    return true;
  }
}
