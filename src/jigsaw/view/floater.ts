import { createCanvas, releaseCanvas } from '../../shell/stage/canvas.js';
import type { Point } from '../../shell/stage/geometry.js';
import { minus, plus } from '../engine/pattern.js';
import { Glide } from './glide.js';
import { type Box, areaOf, boxRound, inverse, lookThrough, overlap, projectBox, union } from './lens.js';
import type { Parts } from './parts.js';
import { Sheet } from './sheet.js';

const LIFT_MILLISECONDS = 110;
const TURN_MILLISECONDS = 150;
const GROWTH = 0.1;
/** Round each piece, for its shadow. */
const MARGIN = 1.2;
/** A group larger than this is first drawn without its cuts, which is quick. */
const LARGE_GROUP = 150;
/** Cutting a group larger than this would hold up its drag, so it is carried without them. */
const HUGE_GROUP = 1000;
const BAKE_BUDGET = 8;
/** A shadow is blurred anyway, so it can be small. */
const SHADOW_SCALE = 0.25;

/** Pieces above the table, drawn once into a bitmap that is then only moved. */
export class Floater {
  /** Where the pivot is on the table. */
  readonly place: Glide<Point>;
  /** Steps clockwise since it was lifted. */
  readonly spin: Glide<{ turn: number }>;
  /** `lift` runs from 0 to 1, and `size` is not 1 only in the tray. */
  readonly air: Glide<{ lift: number; size: number }>;
  /** Set once it is on its way down. */
  settling = false;
  /** When it came down. It stays on show until the scene has painted its pieces. */
  landedAt = 0;
  readonly #parts: Parts;
  readonly #pivot: Point;
  readonly #bounds: Box;
  #sheet?: Sheet;
  #shadow?: HTMLCanvasElement;
  #bakedAt = 0;

  /** It turns round `pivot`, or else round the first of its pieces. */
  constructor(
    parts: Parts,
    readonly pieces: readonly number[],
    pivot?: Point,
  ) {
    const { host, spread, painter, tray, camera, overlay } = (this.#parts = parts);
    const { x, y } = (this.#pivot = pivot ?? spread.pose(pieces[0]));
    const fromTray = spread.wasInTray(pieces[0]) && tray.shown;
    const redraw = (): void => overlay.redraw();
    this.#bounds = pieces.map((piece) => boxRound(spread.pose(piece), painter.reach * MARGIN)).reduce(union);
    this.place = new Glide(host.stage, fromTray ? camera.toTable(tray.lastPlace(pieces[0])) : { x, y }, () =>
      overlay.slide(),
    );
    this.spin = new Glide(host.stage, { turn: 0 }, redraw);
    this.air = new Glide(host.stage, { lift: 0, size: fromTray ? tray.scale / camera.lens.scale : 1 }, () =>
      this.settling ? overlay.slide() : redraw(),
    );
    for (const piece of pieces) spread.aloft[piece] = 1;
  }

  get resting(): boolean {
    return this.place.resting && this.spin.resting && this.air.resting;
  }

  /** How much larger it is shown. A group grows by as much as one piece does, so that it can still be lined up by eye. */
  get magnification(): number {
    const [left, top, right, bottom] = this.#bounds;
    const { lift, size } = this.air.now;
    return size * (1 + (lift * GROWTH * this.#parts.painter.reach * MARGIN * 2) / Math.max(right - left, bottom - top));
  }

  lift(size = 1): void {
    this.air.to({ lift: 1, size }, LIFT_MILLISECONDS);
  }

  turnBy(steps: number): void {
    this.spin.to({ turn: this.spin.goal.turn + steps }, TURN_MILLISECONDS);
  }

  /** Heads for where the board has its pieces. With `lift` it stays in the air there. */
  settle(duration: number, lift = 0): void {
    const { board, spread, tray, camera } = this.#parts;
    const { sides } = board.pattern;
    const [piece] = this.pieces;
    const from = spread.pose(piece);
    const turn = (board.turn[piece] - from.turn + sides) % sides;
    const toTray = board.inTray[piece] && tray.shown;
    const place = toTray
      ? camera.toTable(tray.placeOf(piece))
      : plus(board.at(piece), board.swing(minus(this.#pivot, from), turn));
    const turned = this.spin.goal.turn;
    // The nearest angle that looks right, and clockwise where there are two.
    const spin = turn + Math.round((turned - turn) / sides) * sides;
    if (place.x !== this.place.goal.x || place.y !== this.place.goal.y) this.place.to(place, duration);
    if (spin !== turned) this.turnBy(spin - turned);
    if (!this.settling) this.air.to({ lift, size: toTray ? tray.scale / camera.lens.scale : 1 }, duration);
    this.settling = !lift;
  }

  /** Draws it in the table's coordinates. Returns a box that it lies within, or nothing if it is not yet all there. */
  draw(context: CanvasRenderingContext2D): Box | undefined {
    const { painter, camera, overlay } = this.#parts;
    const { lift, size } = this.air.now;
    const sheet = this.#bake();
    const [left, top, right, bottom] = projectBox(inverse(sheet.lens), sheet.bounds);
    const stamp = (image: HTMLCanvasElement, drop: number): void => {
      const { x, y } = this.place.now;
      context.save();
      context.translate(x + drop / 2, y + drop);
      context.rotate(painter.radians(this.spin.now.turn));
      context.scale(this.magnification, this.magnification);
      context.drawImage(image, left - this.#pivot.x, top - this.#pivot.y, right - left, bottom - top);
      context.restore();
    };
    const baked = sheet.work(BAKE_BUDGET);
    if (!baked) overlay.redraw();
    if (lift && this.pieces.length <= LARGE_GROUP) {
      context.globalAlpha = lift;
      stamp(this.#shadowOf(sheet), lift * Math.min(painter.unit * size * 0.14, 12 / camera.lens.scale));
      context.globalAlpha = 1;
    }
    stamp(sheet.canvas, 0);
    const { x, y } = this.#pivot;
    const upright = projectBox({ scale: 1, ...minus(this.place.now, this.#pivot) }, [left, top, right, bottom]);
    const turned = boxRound(
      this.place.now,
      size * Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)),
    );
    return baked ? (this.spin.now.turn || size !== 1 ? turned : upright) : undefined;
  }

  release(): void {
    this.#sheet?.release();
    for (const canvas of [this.#sheet?.canvas, this.#shadow]) if (canvas) releaseCanvas(canvas);
    this.#sheet = this.#shadow = undefined;
  }

  /** Its bitmap, made anew if the zoom has changed much. */
  #bake(): Sheet {
    const { host, painter, camera, spread, board } = this.#parts;
    const { width, height, pixelRatio } = host.stage;
    const wanted = camera.goal.scale * pixelRatio * Math.max(this.air.now.size, 1 + GROWTH);
    if (this.#sheet && wanted < this.#bakedAt * 1.2) return this.#sheet;
    this.release();
    this.#bakedAt = wanted;
    // Of a block too large for the screen, it takes what a drag could bring into view, in no more pixels than the stage.
    const inReach = boxRound(this.#pivot, (Math.max(width, height) * pixelRatio * 1.1) / wanted);
    const box = overlap(this.#bounds, inReach);
    const scale = Math.min(wanted, pixelRatio * Math.sqrt((width * height) / (areaOf(box) || 1)));
    const context = createCanvas((box[2] - box[0]) * scale, (box[3] - box[1]) * scale);
    const sheet = (this.#sheet = new Sheet(context.canvas, painter.unit, (tile, part) => {
      const near = this.pieces.filter((piece) => areaOf(overlap(boxRound(spread.pose(piece), painter.reach), part)));
      spread.eachGroup(near, (group, pose) => painter.draw(tile, group, pose, scale));
    }));
    sheet.lens = { scale, x: -box[0] * scale, y: -box[1] * scale };
    if (this.pieces.length <= HUGE_GROUP || board.leaders(this.pieces).length > 1) sheet.invalidate();
    lookThrough(context, sheet.lens);
    if (this.pieces.length > LARGE_GROUP) {
      spread.eachGroup(this.pieces, (group, pose) => {
        if (group.length > LARGE_GROUP) painter.draw(context, group, pose, scale, true);
      });
    }
    return sheet;
  }

  #shadowOf({ canvas, lens, backlog }: Sheet): HTMLCanvasElement {
    if (this.#shadow) return this.#shadow;
    const context = createCanvas(canvas.width * SHADOW_SCALE, canvas.height * SHADOW_SCALE);
    const { width, height } = context.canvas;
    // The pieces are drawn off the canvas, so that only their shadow falls on it.
    context.shadowOffsetX = width;
    context.shadowColor = '#0009';
    context.shadowBlur = this.#parts.painter.unit * lens.scale * SHADOW_SCALE * 0.13;
    context.drawImage(canvas, -width, 0, width, height);
    if (!backlog) this.#shadow = context.canvas;
    return context.canvas;
  }
}
