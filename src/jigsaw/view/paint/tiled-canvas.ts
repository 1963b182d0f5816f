import { createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { Transform } from '../../../shell/stage/konva.js';
import { type Bounds, areaOf, mapBox, overlap, union } from '../bounds.js';
import { applyTransform } from './piece-painter.js';

const LARGEST_TILE = 400;
/** A tile is at most this many pieces across, so that no tile takes long. */
const TILE_PIECES = 20;
const MAX_STALE_BOXES = 100;

/** A canvas that shows part of the table, and is brought up to date a tile at a time. */
export class TiledCanvas {
  /** From the table to its pixels. It only scales and moves. */
  transform = new Transform();
  /** In pixels. The last is painted first. */
  #stale: Bounds[] = [];
  #scratch?: CanvasRenderingContext2D;

  constructor(
    readonly canvas: HTMLCanvasElement,
    /** The size of a piece. */
    private readonly unit: number,
    /** Paints at least `box`, in the table's coordinates. */
    private readonly paint: (context: CanvasRenderingContext2D, box: Bounds, scale: number) => void,
  ) {}

  /** The pixels that a unit of the table takes. */
  get scale(): number {
    return this.transform.getMatrix()[0];
  }

  get bounds(): Bounds {
    return [0, 0, this.canvas.width, this.canvas.height];
  }

  /** The part that is out of date, from 0 to 1. */
  get backlog(): number {
    return Math.min(1, this.#stale.reduce((sum, box) => sum + areaOf(box), 0) / (areaOf(this.bounds) || 1));
  }

  /** Marks a box of the table as out of date, or with none everything. */
  invalidate(box?: Bounds): void {
    if (box) this.#add(mapBox(this.transform, box));
    else this.#stale = [this.bounds];
  }

  /** What would happen to its pixels under another transform. */
  changeTo(transform: Transform): Transform {
    return transform.copy().multiply(this.transform.copy().invert());
  }

  /**
   * Takes another transform, and moves what it shows to suit. Only what has come into view is marked. A
   * canvas that has just been resized takes its pixels from a copy.
   */
  shift(transform: Transform, pixels = this.canvas): void {
    const change = this.changeTo(transform);
    const context = this.canvas.getContext('2d')!;
    const [stale, { width, height }] = [this.#stale, this.canvas];
    const [left, top, right, bottom] = mapBox(change, this.bounds);
    context.save();
    context.resetTransform();
    applyTransform(context, change);
    context.globalCompositeOperation = 'copy';
    context.drawImage(pixels, 0, 0);
    context.restore();
    this.transform = transform;
    this.#stale = [];
    for (const box of stale) this.#add(mapBox(change, box));
    this.#add([0, 0, width, top]);
    this.#add([0, bottom, width, height]);
    this.#add([0, top, left, bottom]);
    this.#add([right, top, width, bottom]);
  }

  /** Paints for about so many milliseconds. Returns whether everything is up to date. */
  work(budget: number): boolean {
    const end = performance.now() + budget;
    const longest = Math.min(LARGEST_TILE, Math.max(64, this.unit * this.scale * TILE_PIECES));
    while (this.#stale.length && performance.now() <= end) {
      const box = this.#stale.pop()!;
      const [left, top, right, bottom] = box;
      const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
      if (Math.max(right - left, bottom - top) <= longest) this.#paintTile(box);
      else if (right - left > bottom - top) this.#stale.push([x, top, right, bottom], [left, top, x, bottom]);
      else this.#stale.push([left, y, right, bottom], [left, top, right, y]);
    }
    return !this.#stale.length;
  }

  release(): void {
    if (this.#scratch) releaseCanvas(this.#scratch.canvas);
    this.#scratch = undefined;
  }

  #add([left, top, right, bottom]: Bounds): void {
    const box = overlap(this.bounds, [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)]);
    if (!areaOf(box)) return;
    const near = this.#stale.findIndex((other) => areaOf(union(box, other)) <= (areaOf(box) + areaOf(other)) * 1.1);
    if (near >= 0) this.#stale[near] = union(box, this.#stale[near]);
    else this.#stale.push(box);
    if (this.#stale.length > MAX_STALE_BOXES) this.#stale = [this.#stale.reduce(union)];
  }

  /** A browser puts drawing off until a canvas is used. Going through a second one makes the clock tell the true cost. */
  #paintTile(box: Bounds): void {
    const [left, top, width, height] = [box[0], box[1], box[2] - box[0], box[3] - box[1]];
    const scratch = (this.#scratch ??= createCanvas(width, height));
    Object.assign(scratch.canvas, { width, height });
    scratch.translate(-left, -top);
    applyTransform(scratch, this.transform);
    this.paint(scratch, mapBox(this.transform.copy().invert(), box), this.scale);
    const context = this.canvas.getContext('2d')!;
    context.save();
    context.resetTransform();
    context.clearRect(left, top, width, height);
    context.drawImage(scratch.canvas, left, top);
    context.restore();
  }
}
