import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Layer } from '../../shell/stage/stage.js';
import { minus } from '../engine/pattern.js';
import { Floater } from './floater.js';
import { Glide } from './glide.js';
import { type Lens, displace, encloses, lookThrough, project, projectBox } from './lens.js';
import type { Pose } from './painter.js';
import type { Parts } from './parts.js';

const FLIGHT_MILLISECONDS = 200;
const CURTAIN_MILLISECONDS = 600;
const REFUSAL_MILLISECONDS = 700;
/** A floater that has landed waits no longer than this for the scene. */
const LINGER_MILLISECONDS = 1000;
/** More than this at once simply appear in their new places. */
const [MOST_FLIGHTS, MOST_PIECES_IN_FLIGHT] = [60, 400];

/** All that lies above the table and the tray: pieces in the air, marks, and at last the finished picture. */
export class Overlay {
  /** On the table. */
  lasso?: Rect;
  hint?: { readonly piece: number; readonly to?: Pose };
  /** Where the picture stands, once the game is won. */
  finished?: Rect;
  readonly #parts: Parts;
  readonly #layer: Layer;
  readonly #floaters = new Set<Floater>();
  readonly #curtain: Glide<{ alpha: number }>;
  #refusal?: Point;
  #timer?: ReturnType<typeof setTimeout>;
  #empty = true;
  /** Set while all that the layer shows is the whole of one floater: where that was, and how large. */
  #painted?: Lens;

  constructor(parts: Parts) {
    const { stage } = parts.host;
    this.#parts = parts;
    this.#layer = stage.addLayer((context) => this.#paint(context));
    this.#curtain = new Glide(stage, { alpha: 0 }, () => {
      this.redraw();
      if (this.#curtain.resting) parts.scene.changed();
    });
  }

  get busy(): boolean {
    return [...this.#floaters].some(({ landedAt }) => !landedAt);
  }

  /** How far the finished picture has covered the pieces, from 0 to 1. */
  get curtain(): number {
    return this.#curtain.now.alpha;
  }

  redraw(): void {
    this.#painted = undefined;
    this.#layer.redraw();
  }

  /** A floater has moved. Where it is all there is, moving the layer costs far less than painting it. */
  slide(): void {
    const { hand, camera, host } = this.#parts;
    const [floater] = this.#floaters;
    if (!this.#painted || hand.target || (floater.settling && floater.resting)) return this.redraw();
    const ratio = host.stage.pixelRatio;
    const scale = floater.magnification / this.#painted.scale;
    const [from, to] = [this.#painted, floater.place.now].map((spot) => project(camera.lens, spot));
    const way = (axis: 'x' | 'y'): number => Math.round((to[axis] - from[axis] * scale) * ratio) / ratio;
    displace(this.#layer, { scale, x: way('x'), y: way('y') });
  }

  /** The camera or the tray has moved. */
  follow(): void {
    const { hand, tray } = this.#parts;
    // A piece that is lifted in the tray stays over its slot.
    if (hand.held && !hand.held.spot && !hand.held.turns && tray.holds(hand.held.piece)) hand.held.floater.settle(0, 1);
    if (!this.#empty) this.redraw();
  }

  /** Lifts pieces off the table or out of the tray. */
  float(pieces: readonly number[], pivot?: Point): Floater {
    const { scene, tray } = this.#parts;
    const floater = new Floater(this.#parts, pieces, pivot);
    this.#floaters.add(floater);
    scene.changed();
    tray.redraw();
    this.redraw();
    return floater;
  }

  /** Sends blocks of pieces flying to where the board has them, and redirects those on their way. */
  launch(blocks: readonly number[][]): void {
    const { spread, host } = this.#parts;
    const fly = this.#floaters.size + blocks.length <= MOST_FLIGHTS && host.stage.visible && !this.finished;
    for (const floater of this.#floaters)
      if (floater.settling && !floater.landedAt) floater.settle(FLIGHT_MILLISECONDS);
    for (const block of blocks) {
      spread.raise(block[0]);
      if (!fly || block.length > MOST_PIECES_IN_FLIGHT || spread.isHidden(block[0])) continue;
      this.float(block).settle(FLIGHT_MILLISECONDS);
    }
  }

  /** Ends every flight at once, so that what is picked up next is where the board has it. */
  landAll(): void {
    const { scene } = this.#parts;
    scene.catchUp();
    for (const floater of this.#floaters) if (floater.settling) this.#land(floater);
    scene.catchUp();
  }

  /** Removes the floaters that have landed, once the scene shows their pieces. */
  sweep(): void {
    for (const floater of this.#floaters) {
      const { landedAt } = floater;
      if (!landedAt || !(this.#parts.scene.upToDate || performance.now() - landedAt > LINGER_MILLISECONDS)) continue;
      floater.release();
      this.#floaters.delete(floater);
      this.redraw();
    }
  }

  /** Marks a point of the table where a drop was refused. It doesn't move, so it shows under reduced motion too. */
  refuse(point?: Point): void {
    clearTimeout(this.#timer);
    this.#refusal = point;
    if (point) this.#timer = setTimeout(() => this.refuse(), REFUSAL_MILLISECONDS);
    this.redraw();
  }

  /** Covers the pieces with the picture, which has no lines. */
  finish(gradually: boolean): void {
    const { board } = this.#parts;
    this.finished = { ...board.origin(0), width: board.options.width, height: board.options.height };
    this.#curtain.to({ alpha: 1 }, gradually ? CURTAIN_MILLISECONDS : 0);
  }

  release(): void {
    clearTimeout(this.#timer);
    for (const floater of this.#floaters) floater.release();
    this.#floaters.clear();
  }

  #land(floater: Floater): void {
    if (floater.landedAt) return;
    const { spread, scene, tray } = this.#parts;
    floater.landedAt = performance.now();
    for (const piece of floater.pieces) {
      spread.aloft[piece] = 0;
      spread.adopt(piece);
    }
    spread.raise(floater.pieces[0]);
    scene.changed();
    tray.redraw();
  }

  #paint(context: CanvasRenderingContext2D): void {
    const { camera, hand, painter, host } = this.#parts;
    const { finished, lasso, hint } = this;
    if (!painter.art) return;
    if (this.curtain === 1) this.release();
    const marked = !!(finished || lasso || hint || this.#refusal) || hand.cursor !== undefined;
    this.#empty = !marked && !this.#floaters.size;
    this.#painted = undefined;
    displace(this.#layer);
    lookThrough(context, camera.lens);
    const target = hand.target;
    if (target) this.#mark(context, ...target, true);
    for (const floater of this.#floaters) {
      const box = floater.draw(context);
      const whole = box && encloses([0, 0, host.stage.width, host.stage.height], projectBox(camera.lens, box));
      if (whole && !marked && !target && this.#floaters.size === 1)
        this.#painted = { ...floater.place.now, scale: floater.magnification };
      if (floater.settling && floater.resting) this.#land(floater);
    }
    if (finished) this.#paintPicture(context, finished);
    if (lasso) this.#paintLasso(context, lasso);
    if (hand.cursor !== undefined) this.#markPiece(context, hand.cursor);
    if (hint) {
      if (hint.to) this.#mark(context, hint.piece, hint.to, true);
      this.#markPiece(context, hint.piece, hint.to);
    }
    if (this.#refusal) this.#paintRefusal(context, this.#refusal);
  }

  /** Strokes twice, so that the line shows on any picture. */
  #highlight(context: CanvasRenderingContext2D, stroke: () => void, dashed = false, size = 1): void {
    const { host, camera } = this.#parts;
    const pixel = 1 / camera.lens.scale / size;
    context.lineCap = context.lineJoin = 'round';
    for (const [color, width] of [['accent-text', 5] as const, ['accent', 2.5] as const]) {
      context.setLineDash(dashed ? [pixel * 4, pixel * 7] : []);
      context.strokeStyle = host.theme.color(color);
      context.lineWidth = width * pixel;
      stroke();
    }
    context.setLineDash([]);
  }

  #mark(context: CanvasRenderingContext2D, piece: number, pose: Pose, dashed = false, size = 1): void {
    context.save();
    context.translate(pose.x, pose.y);
    context.scale(size, size);
    const stroke = (): void => this.#parts.painter.outline(context, [piece], { ...pose, x: 0, y: 0 });
    this.#highlight(context, stroke, dashed, size);
    context.restore();
  }

  /** Outlines a piece on the table or in the tray, and with `to` draws an arrow from it. */
  #markPiece(context: CanvasRenderingContext2D, piece: number, to?: Point): void {
    const { board, tray, camera, painter } = this.#parts;
    const place = tray.holds(piece) ? tray.locate(piece) && camera.toTable(tray.placeOf(piece)) : board.at(piece);
    if (!place) return;
    const size = tray.holds(piece) ? tray.scale / camera.lens.scale : 1;
    this.#mark(context, piece, { ...place, turn: board.turn[piece] }, false, size);
    if (!to) return;
    const way = minus(to, place);
    const [start, end] = [painter.reach * size, Math.hypot(way.x, way.y) - painter.reach];
    const barb = 8 / camera.lens.scale;
    if (end - start < barb * 2) return;
    context.save();
    context.translate(place.x, place.y);
    context.rotate(Math.atan2(way.y, way.x));
    const arrow = new Path2D(`M${start} 0H${end}m${-barb} ${-barb}L${end} 0l${-barb} ${barb}`);
    this.#highlight(context, () => context.stroke(arrow));
    context.restore();
  }

  #paintLasso(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
    context.fillStyle = this.#parts.host.theme.color('accent');
    context.globalAlpha = 0.14;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
    this.#highlight(context, () => context.strokeRect(x, y, width, height), false, 2);
  }

  #paintRefusal(context: CanvasRenderingContext2D, { x, y }: Point): void {
    lookThrough(context, { x, y, scale: 1 / this.#parts.camera.lens.scale });
    context.fillStyle = '#d32f2f';
    context.strokeStyle = '#fff';
    context.lineWidth = 3;
    context.lineCap = 'round';
    const sign = new Path2D('M0-16A16 16 0 1 0 0 16 16 16 0 1 0 0-16M-6-6 6 6M6-6-6 6');
    context.fill(sign);
    context.stroke(sign);
  }

  #paintPicture(context: CanvasRenderingContext2D, { x, y }: Point): void {
    const { painter, camera, host } = this.#parts;
    context.save();
    context.translate(x, y);
    context.globalAlpha = this.curtain;
    painter.art!.cover(context, camera.lens.scale * host.stage.pixelRatio);
    context.restore();
  }
}
