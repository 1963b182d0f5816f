import { LONGEST_CANVAS_SIDE } from '../../../shell/stage/canvas.js';
import type { Point } from '../../../shell/stage/geometry.js';
import { Group, Transform } from '../../../shell/stage/konva.js';
import type { Layer } from '../../../shell/stage/layer.js';
import type { Stage } from '../../../shell/stage/stage.js';
import { type Bounds, areaOf, boxOf } from '../bounds.js';
import type { Camera } from '../state/camera.js';
import type { DragSprite } from './drag-sprite.js';

/** The canvas's sides are multiples of this many pixels, so that it is seldom made anew. */
const SIDE_STEP = 64;

/** How a sprite looks on the layer's canvas. */
interface Look {
  readonly transform: Transform;
  readonly rotation: number;
  readonly scale: number;
  readonly shadow: number;
}

/**
 * The layer of the sprites. Where it shows only one, its canvas is no larger than that, and is moved instead of being
 * painted: a browser copies the whole of a canvas in each frame in which any of it has changed.
 */
export class DragLayer {
  readonly #layer: Layer;
  readonly #world = new Group();
  readonly #sprites = new Set<DragSprite>();
  /** Where on the stage the canvas was when it was last painted. */
  #corner: Point = { x: 0, y: 0 };
  /** Set where it then took the whole of one sprite. */
  #painted?: Look;
  /** The milliseconds that the next move of the canvas is to take. */
  #glide = 0;

  constructor(
    private readonly stage: Stage,
    private readonly camera: Camera,
  ) {
    this.#layer = stage.addLayer({ manual: true, ownSize: true }).add(this.#world);
  }

  add(sprite: DragSprite): void {
    this.#sprites.add(sprite);
    this.#world.add(sprite.node);
    this.repaint();
  }

  remove(sprite: DragSprite): void {
    this.#sprites.delete(sprite);
    sprite.destroy();
    this.repaint();
  }

  removeAll(): void {
    for (const sprite of this.#sprites) this.remove(sprite);
  }

  /** What its canvas shows is of no more use. */
  repaint(): void {
    this.#layer.redraw();
  }

  /** Has the browser animate the next move of the only sprite, which needs no frames of ours. Returns whether it can. */
  glide(duration: number): boolean {
    const able = this.#sprites.size === 1 && !!this.#painted && !this.#layer.dirty;
    if (able) this.#glide = duration;
    return able;
  }

  update(): void {
    const layer = this.#layer;
    const { x, y, scale } = this.camera;
    const glide = this.#glide;
    this.#glide = 0;
    if (this.#sprites.size) this.#world.x(x).y(y).scaleX(scale).scaleY(scale);
    // A snapshot takes each canvas to be at the corner of the stage.
    if (this.stage.isSnapshot) this.repaint();
    if (!layer.nodesChanged && !layer.dirty) return;
    const only = this.#sprites.size === 1 ? [...this.#sprites][0] : undefined;
    const now = only && this.#look(only);
    const before = this.#painted;
    if (now && before && !layer.dirty && this.#canSlide(before, now)) {
      this.#place(now.transform.multiply(before.transform.copy().invert()), glide);
    } else {
      const box = only && this.#boxOf(only);
      this.#cover(box ?? (this.#sprites.size ? [0, 0, this.stage.width, this.stage.height] : [0, 0, 1, 1]));
      this.#painted = box && this.#look(only);
      this.repaint();
    }
    layer.nodesChanged = false;
  }

  /** Round a sprite on the stage, unless that would take a larger canvas than the stage's. */
  #boxOf({ node }: DragSprite): Bounds | undefined {
    const { width, height, pixelRatio, isSnapshot } = this.stage;
    const rect = node.getClientRect({ relativeTo: this.#layer });
    const longest = (Math.max(rect.width, rect.height) + SIDE_STEP) * pixelRatio;
    return isSnapshot || areaOf(boxOf(rect)) > width * height || longest > LONGEST_CANVAS_SIDE
      ? undefined
      : boxOf(rect);
  }

  /** Puts the canvas over a box of the stage. */
  #cover([left, top, right, bottom]: Bounds): void {
    const { stage } = this;
    const canvas = this.#layer.getCanvas();
    const [x, y] = [left, top].map((side) => Math.floor(side * stage.pixelRatio) / stage.pixelRatio);
    const [width, height] = [right - x, bottom - y].map((side) =>
      Math.min(Math.ceil(side / SIDE_STEP) * SIDE_STEP, LONGEST_CANVAS_SIDE / stage.pixelRatio),
    );
    const [across, down] = [canvas.getWidth(), canvas.getHeight()].map((side) => side / stage.pixelRatio);
    const wasteful = across * down > (width + SIDE_STEP) * (height + SIDE_STEP) * 2;
    const suits = across + 1 >= width && down + 1 >= height && canvas.getPixelRatio() === stage.pixelRatio;
    if (!suits || wasteful) this.#layer.resize({ width, height }, stage.pixelRatio);
    this.#corner = { x, y };
    this.#layer.offset(this.#corner);
    this.#place(new Transform());
  }

  /** Shows the canvas changed by a transform of its own coordinates. */
  #place(change: Transform, duration = 0): void {
    this.#layer.getNativeCanvasElement().style.transition = duration ? `transform ${duration}ms ease-out` : '';
    this.#layer.displace(new Transform().translate(this.#corner.x, this.#corner.y).multiply(change));
  }

  #look({ body, shadow }: DragSprite): Look {
    const transform = body.getAbsoluteTransform().copy();
    return { transform, rotation: body.rotation(), scale: body.scaleX() * this.camera.scale, shadow: shadow.opacity() };
  }

  /** A sprite that comes down may keep its shadow and shrink for that moment. One that grows would blur. */
  #canSlide(before: Look, now: Look): boolean {
    return now.rotation === before.rotation && now.scale <= before.scale && now.shadow <= before.shadow;
  }
}
