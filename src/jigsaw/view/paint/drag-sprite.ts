import { LONGEST_CANVAS_SIDE, createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { Group, type Node, Transform } from '../../../shell/stage/konva.js';
import { paintedShape } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import type { Theme } from '../../../shell/stage/theme.js';
import { type Bounds, areaOf, boxRound, overlap, union } from '../bounds.js';
import type { Pose } from '../piece-geometry.js';
import { LARGE_GROUP, type PiecePainter, applyTransform } from './piece-painter.js';
import type { ShownPieces } from './shown-pieces.js';
import { TiledCanvas } from './tiled-canvas.js';

const RESIZE_MS = 110;
const TURN_MS = 150;
const GROWTH = 0.1;
/** Round each piece, for its shadow. */
const MARGIN = 1.2;
/** So few pieces are drawn in one go. */
const SMALL_GROUP = 12;
/** Cutting a group larger than this would hold up its drag, so it is carried without them. */
const HUGE_GROUP = 1000;
const BAKE_BUDGET = 8;
/** A shadow is blurred anyway, so it can be small. */
const SHADOW_SCALE = 0.25;
/** In pixels. */
const LONGEST_SHADOW = 12;
const BADGE_SIDE = 28;

/** Where a sprite is to be. */
export interface Aim {
  /** Of its pivot, on the table. */
  readonly place: Point;
  /** Steps clockwise from how its pieces lay when it was made. */
  readonly turn: number;
  readonly lifted: boolean;
  /** Not 1 only in the tray. */
  readonly size: number;
}

interface Deps {
  readonly stage: Stage;
  readonly theme: Theme;
  readonly painter: PiecePainter;
  readonly shown: ShownPieces;
}

/** Pieces above the table: a bitmap that is drawn once, in a Konva node that is then only moved. */
export class DragSprite {
  readonly node = new Group();
  readonly body = paintedShape((context) => this.#paint(context, 'draw', this.#bitmap?.canvas));
  readonly shadow = paintedShape((context) => this.#paint(context, 'shade', this.#shade)).opacity(0);
  /** How the first of its pieces lay when it was made. */
  readonly from: Pose;
  readonly #bounds: Bounds;
  #aim: Aim;
  #bitmap?: TiledCanvas;
  #shade?: HTMLCanvasElement;
  #bakedFor = 0;

  /** It turns round `pivot`, a point of the table. */
  constructor(
    private readonly deps: Deps,
    readonly pieces: readonly number[],
    readonly pivot: Point,
    start: Pick<Aim, 'place' | 'size'>,
    /** It has no bitmap. That suits one piece in the hand, which is drawn once and then moved with the layer's canvas. */
    private readonly direct: boolean,
  ) {
    const { shown, painter } = deps;
    this.from = shown.poseOf(pieces[0]);
    this.#bounds = pieces.map((piece) => boxRound(shown.poseOf(piece), painter.geometry.reach * MARGIN)).reduce(union);
    this.#aim = { ...start, turn: 0, lifted: false };
    this.node.position(start.place).add(this.shadow, this.body);
    if (start.size !== 1) for (const image of [this.shadow, this.body]) image.scale({ x: start.size, y: start.size });
    if (direct) this.#span(this.#bounds);
  }

  get resting(): boolean {
    const { tweens } = this.deps.stage;
    return !tweens.moves(this.node) && !tweens.moves(this.body);
  }

  /** Tells how many pieces go with it. `zoom` is the pixels that a unit of the table takes. */
  showCount(count: number, zoom: number): void {
    const middle = BADGE_SIDE / 2;
    const badge = paintedShape((context) => {
      context.beginPath();
      context.arc(middle, middle, middle, 0, Math.PI * 2);
      context.fillStyle = this.deps.theme.color('accent');
      context.fill();
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle', font: `600 13px ${this.deps.theme.font}` });
      context.fillStyle = this.deps.theme.color('accent-text');
      context.fillText(`${count}`, middle, middle + 1, BADGE_SIDE - 4);
    });
    const corner = this.deps.painter.geometry.unit * 0.4;
    badge.setAttrs({ x: corner, y: -corner, offsetY: BADGE_SIDE, width: BADGE_SIDE, height: BADGE_SIDE });
    this.node.add(badge.scale({ x: 1 / zoom, y: 1 / zoom }));
  }

  /** Whether it could get to `aim` without turning, or growing from the size it had in the tray. */
  slidesTo({ turn, size }: Aim): boolean {
    const { sides } = this.deps.painter.geometry.pattern;
    return this.resting && size === this.#aim.size && (turn - this.#aim.turn) % sides === 0;
  }

  /** Heads for `aim`, of which only what is new starts to move. `zoom` is the pixels that a unit of the table takes. */
  aimAt(aim: Aim, duration: number, zoom: number): void {
    const { pattern, unit } = this.deps.painter.geometry;
    const before = this.#aim;
    const { place, lifted, size } = aim;
    // The nearest angle that looks right, and clockwise where there are two.
    const turn = aim.turn + Math.round((before.turn - aim.turn) / pattern.sides) * pattern.sides;
    this.#aim = { ...aim, turn };
    if (place.x !== before.place.x || place.y !== before.place.y)
      this.#change(this.node, { x: place.x, y: place.y }, duration);
    if (turn !== before.turn) {
      for (const image of [this.shadow, this.body]) this.#change(image, { rotation: turn * pattern.angle }, TURN_MS);
    }
    if (lifted === before.lifted && size === before.size) return;
    const scale = size * (lifted ? this.#magnification : 1);
    const drop = lifted ? Math.min(unit * size * 0.14, LONGEST_SHADOW / zoom) : 0;
    // A piece answers a touch at once. Only its change of size, on the way into or out of the tray, takes time.
    const resizing = size === before.size ? 0 : RESIZE_MS;
    const [scaled, time] = [{ scaleX: scale, scaleY: scale }, lifted ? resizing : duration];
    this.#change(this.body, scaled, time);
    this.#change(this.shadow, { ...scaled, x: drop / 2, y: drop, opacity: Number(lifted) }, time);
  }

  /** Works on its bitmap, which is made anew if the zoom has changed much. Returns whether that changed anything. */
  bake(zoom: number): boolean {
    const { stage } = this.deps;
    const wanted = zoom * stage.pixelRatio * Math.max(this.#aim.size, 1 + GROWTH);
    const fresh = wanted >= this.#bakedFor * 1.2;
    if (fresh) this.#bakedFor = wanted;
    if (this.direct) return fresh;
    if (fresh) this.#startBitmap(wanted);
    const bitmap = this.#bitmap!;
    const needsShadow = this.#aim.lifted && !this.#shade && this.pieces.length <= LARGE_GROUP;
    if (!fresh && !bitmap.backlog && !needsShadow) return false;
    if (!bitmap.work(BAKE_BUDGET)) stage.requestFrame();
    else if (needsShadow) this.#castShadow(bitmap);
    return true;
  }

  destroy(): void {
    for (const node of [this.node, this.body, this.shadow]) this.deps.stage.tweens.stop(node);
    this.#releaseBitmaps();
    this.node.destroy();
  }

  /** A group grows by as much as one piece does, so that it can still be lined up by eye. */
  get #magnification(): number {
    const [left, top, right, bottom] = this.#bounds;
    return 1 + (GROWTH * this.deps.painter.geometry.reach * MARGIN * 2) / Math.max(right - left, bottom - top);
  }

  /** This runs within a frame, so what takes no time must not ask for another, as a tween would. */
  #change(node: Node, to: Record<string, number>, duration: number): void {
    const { tweens } = this.deps.stage;
    if (duration || tweens.moves(node)) tweens.start(node, to, { duration });
    else node.setAttrs(to);
  }

  #startBitmap(wanted: number): void {
    const { stage, painter, shown } = this.deps;
    const { width, height, pixelRatio } = stage;
    const { pieces, pivot } = this;
    const { unit, reach } = painter.geometry;
    this.#releaseBitmaps();
    // Of a block too large for the screen, it takes what a drag could bring into view, in no more pixels than the stage.
    const box = overlap(this.#bounds, boxRound(pivot, (Math.max(width, height) * pixelRatio * 1.1) / wanted));
    const [left, top, right, bottom] = box;
    const most = LONGEST_CANVAS_SIDE / Math.max(right - left, bottom - top);
    const scale = Math.min(wanted, most, pixelRatio * Math.sqrt((width * height) / (areaOf(box) || 1)));
    const context = createCanvas((right - left) * scale, (bottom - top) * scale);
    const bitmap = (this.#bitmap = new TiledCanvas(context.canvas, unit, (tile, part) => {
      const near = pieces.filter((piece) => areaOf(overlap(boxRound(shown.poseOf(piece), reach), part)));
      shown.eachGroup(near, (group, pose) => painter.draw(tile, group, pose, scale));
    }));
    bitmap.transform = new Transform().scale(scale, scale).translate(-left, -top);
    applyTransform(context, bitmap.transform);
    let largest = 0;
    const few = pieces.length <= SMALL_GROUP;
    shown.eachGroup(few || pieces.length > LARGE_GROUP ? pieces : [], (group, pose) => {
      largest = Math.max(largest, group.length);
      if (few || group.length > LARGE_GROUP) painter.draw(context, group, pose, scale, !few);
    });
    if (!few && (pieces.length <= HUGE_GROUP || largest < pieces.length)) bitmap.invalidate();
    this.#span([left, top, left + context.canvas.width / scale, top + context.canvas.height / scale]);
  }

  /** Has its shapes stand for a box of the table. */
  #span([left, top, right, bottom]: Bounds): void {
    const [offsetX, offsetY] = [this.pivot.x - left, this.pivot.y - top];
    for (const image of [this.shadow, this.body])
      image.setAttrs({ offsetX, offsetY, width: right - left, height: bottom - top });
  }

  #paint(context: CanvasRenderingContext2D, part: 'draw' | 'shade', bitmap?: HTMLCanvasElement): void {
    if (bitmap) context.drawImage(bitmap, 0, 0, this.body.width(), this.body.height());
    if (!this.direct || !context.globalAlpha) return;
    context.translate(-this.#bounds[0], -this.#bounds[1]);
    this.deps.painter[part](context, this.pieces, this.from, this.#bakedFor);
  }

  #castShadow({ canvas, scale }: TiledCanvas): void {
    const context = createCanvas(canvas.width * SHADOW_SCALE, canvas.height * SHADOW_SCALE);
    this.deps.painter.castShadows(context, scale * SHADOW_SCALE);
    context.drawImage(canvas, 0, 0, context.canvas.width, context.canvas.height);
    this.#shade = context.canvas;
  }

  #releaseBitmaps(): void {
    this.#bitmap?.release();
    for (const canvas of [this.#bitmap?.canvas, this.#shade]) if (canvas) releaseCanvas(canvas);
    this.#bitmap = this.#shade = undefined;
  }
}
