import { clamp } from '../../core/data.js';
import { type Point, type Rect, fitInto } from '../../shell/stage/geometry.js';
import { minus } from '../engine/pattern.js';
import { Glide } from './glide.js';
import { type Box, type Lens, boxRound, project, union, unproject } from './lens.js';
import type { Parts } from './parts.js';

/** Pixels between what is in view and the edge. */
export const PADDING = 6;
/** Zooming in stops where a piece is this many pixels wide. */
const LARGEST_PIECE = 260;
const GLIDE_MILLISECONDS = 180;

const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

const rectOf = ([x, y, right, bottom]: Box): Rect => ({ x, y, width: right - x, height: bottom - y });

/** Which part of the table is in view. */
export class Camera {
  /** The part of the stage that shows the table. */
  area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  readonly #parts: Parts;
  readonly #glide: Glide<Lens>;
  /** What a zoom of 1 shows. */
  #home: Rect = this.area;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#glide = new Glide(parts.host.stage, { scale: 1, x: 0, y: 0 }, () => {
      parts.scene.follow();
      parts.overlay.follow();
    });
  }

  get lens(): Lens {
    return this.#glide.now;
  }

  /** The lens once it has come to rest. */
  get goal(): Lens {
    return this.#glide.goal;
  }

  get zoom(): number {
    return this.goal.scale / this.#scaleFor(this.#home);
  }

  get zoomedIn(): boolean {
    return this.zoom > 1.01;
  }

  get canZoomIn(): boolean {
    return this.goal.scale < this.#largestScale * 0.99;
  }

  get canZoomOut(): boolean {
    return this.goal.scale > this.#scaleFor(this.limits) * 1.01;
  }

  get #largestScale(): number {
    return Math.max(LARGEST_PIECE / this.#parts.painter.unit, this.#scaleFor(this.#home) * 4);
  }

  /** What there is to look at. */
  get limits(): Rect {
    const { board, overlay } = this.#parts;
    return overlay.finished ?? board.layout.table;
  }

  toTable(point: Point): Point {
    return unproject(this.lens, point);
  }

  /** Takes a new area, and keeps the zoom and what is in the middle. */
  resize(area: Rect): void {
    const [{ zoom }, middle] = [this, unproject(this.goal, centreOf(this.area))];
    this.area = area;
    this.#aim(middle, centreOf(area), zoom * this.#scaleFor(this.#home));
  }

  /** Shows all that matters: the finished picture, or else the table, or beside a tray only the part in use. */
  fit(zoom = 1, duration = GLIDE_MILLISECONDS): void {
    const { board, tray, painter, overlay } = this.#parts;
    const { width, height } = board.options;
    const margin = Math.min(painter.unit * 0.3, width / 20);
    let used: Box = [-margin, -margin, width + margin, height + margin];
    for (const piece of tray.shown ? board.order : []) {
      if (!board.inTray[piece] && board.pattern.ownerAt(board.at(piece)) < 0)
        used = union(used, boxRound(board.at(piece), painter.reach));
    }
    this.#home = tray.shown && !overlay.finished ? rectOf(used) : this.limits;
    this.#aim(centreOf(this.#home), centreOf(this.area), zoom * this.#scaleFor(this.#home), duration);
  }

  /** Zooms round a point of the stage, and with `to` also carries that point there. Without a point it glides. */
  zoomBy(factor: number, point?: Point, to = point): void {
    const { scale } = this.goal;
    const from = point ?? centreOf(this.area);
    const [least, most] = [Math.min(scale, this.#scaleFor(this.limits)), Math.max(scale, this.#largestScale)];
    const wanted = clamp(scale * factor, least, most);
    this.#aim(unproject(this.goal, from), to ?? from, wanted, point ? 0 : GLIDE_MILLISECONDS);
    if (factor !== 1) this.#parts.host.refresh();
  }

  pan(way: Point, duration = 0): void {
    this.#aim(unproject(this.goal, { x: 0, y: 0 }), way, this.goal.scale, duration);
  }

  /** Pans, or zooms out, just enough to show some points of the table. */
  reveal(...points: Point[]): void {
    const { area, goal } = this;
    const margin = this.#parts.painter.unit / 2;
    const wanted = rectOf(points.map((point) => boxRound(point, margin)).reduce(union));
    if (this.#scaleFor(wanted) < goal.scale)
      return this.#aim(centreOf(wanted), centreOf(area), this.#scaleFor(wanted), GLIDE_MILLISECONDS);
    const corner = project(goal, wanted);
    const x = clamp(corner.x, area.x, area.x + area.width - wanted.width * goal.scale);
    const y = clamp(corner.y, area.y, area.y + area.height - wanted.height * goal.scale);
    if (x !== corner.x || y !== corner.y) this.pan(minus({ x, y }, corner), GLIDE_MILLISECONDS);
  }

  #scaleFor(rect: Rect): number {
    const [width, height] = [this.area.width, this.area.height].map((side) => Math.max(1, side - PADDING * 2));
    return fitInto(rect, { x: 0, y: 0, width, height }).width / rect.width;
  }

  /** Puts a point of the table at a point of the stage, as nearly as keeps the table in view. */
  #aim(spot: Point, point: Point, scale: number, duration = 0): void {
    const [{ area }, limits] = [this, this.limits];
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const flush = area[axis] - limits[axis] * scale;
      const spare = area[side] - limits[side] * scale;
      // Whatever fits is centred.
      const play = Math.max(0, PADDING - spare / 2);
      return clamp(point[axis] - spot[axis] * scale, flush + spare / 2 - play, flush + spare / 2 + play);
    };
    const [x, y, { goal }] = [along('x', 'width'), along('y', 'height'), this];
    if (x !== goal.x || y !== goal.y || scale !== goal.scale) this.#glide.to({ scale, x, y }, duration);
  }
}
