import { clamp } from '../../../core/util/data.js';
import type { Size } from '../../../core/game/game.js';
import { createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { type Point, type Rect, fitInto } from '../../../shell/stage/geometry.js';
import type { Bounds } from '../bounds.js';

/** A part of the picture in more detail than the working copy has. It is opaque. */
export interface Patch {
  readonly canvas: HTMLCanvasElement;
  readonly paint: CanvasPattern;
  /** The part of the frame that it covers, and its pixels to a unit. */
  readonly box: Bounds;
  readonly scale: number;
  readonly background: string;
}

/** The picture as paint for the frame, at the size that suits each zoom. */
export class PictureFill {
  /** Where the whole picture would lie, in the frame's coordinates. */
  readonly place: Rect;
  /** By piece, for those in a close view. */
  readonly patches = new Map<number, Patch>();
  /** Goes up when pieces have been given new patches. */
  revision = 0;
  #background = '';
  readonly #paints = new Map<number, CanvasPattern>();
  /** Opaque copies, each half the size of the one before. */
  #halves: HTMLCanvasElement[] = [];

  constructor(
    readonly source: HTMLCanvasElement,
    private readonly frame: Size,
    focalPoint?: Point,
  ) {
    this.place = fitInto(
      { width: source.width, height: source.height, focalPoint },
      { x: 0, y: 0, width: frame.width, height: frame.height },
      'cover',
    );
  }

  /** What shows through a transparent picture. */
  set background(color: string) {
    if (color !== this.#background) this.release();
    this.#background = color;
  }

  /** Whether the working copy has too few pixels, where a unit takes `scale`. */
  isStretchedAt(scale: number): boolean {
    return scale * this.place.width > this.source.width * 1.1;
  }

  /** Fills the path of some pieces, which is in the frame's coordinates, where a unit takes `scale` pixels. */
  fill(context: CanvasRenderingContext2D, path: Path2D, scale: number, pieces: readonly number[] = []): void {
    const level = clamp(Math.floor(Math.log2(this.source.width / this.place.width / scale) + 0.15), 0, 8);
    // An opaque copy at full size would double the memory.
    if (!level && context.globalAlpha === 1) {
      context.fillStyle = this.#background;
      context.fill(path);
    }
    context.imageSmoothingQuality = 'low';
    context.fillStyle = this.#paints.get(level) ?? this.#makePaint(context, level);
    context.fill(path);
    if (level || !this.patches.size) return;
    for (const patch of new Set(pieces.map((piece) => this.patches.get(piece)))) {
      if (!patch) continue;
      context.fillStyle = patch.paint;
      context.fill(path);
    }
  }

  /** Fills the whole frame, and uses the patches of `pieces`. */
  cover(context: CanvasRenderingContext2D, scale: number, pieces?: readonly number[]): void {
    this.fill(context, new Path2D(`M0 0H${this.frame.width}V${this.frame.height}H0`), scale, pieces);
  }

  /** Frees the copies. They are made again as they are needed. */
  release(): void {
    this.#halves.forEach(releaseCanvas);
    this.#halves = [];
    this.#paints.clear();
  }

  #makePaint(context: CanvasRenderingContext2D, level: number): CanvasPattern {
    const image = this.#image(level);
    const { x, y, width, height } = this.place;
    const paint = context.createPattern(image, 'repeat')!;
    // Half a pixel hangs over on each side, or the far edge of the picture would bleed in.
    const [a, d] = [width / (image.width - 1 || 1), height / (image.height - 1 || 1)];
    paint.setTransform({ a, d, e: x - a / 2, f: y - d / 2 });
    this.#paints.set(level, paint);
    return paint;
  }

  #image(level: number): HTMLCanvasElement {
    if (!level) return this.source;
    if (this.#halves[level]) return this.#halves[level];
    const larger = this.#image(level - 1);
    const context = createCanvas(larger.width / 2, larger.height / 2);
    const { width, height } = context.canvas;
    context.fillStyle = this.#background;
    context.fillRect(0, 0, width, height);
    // At exactly half the size, the cheapest filter already averages every pixel.
    context.imageSmoothingQuality = 'low';
    context.drawImage(larger, 0, 0, width, height);
    return (this.#halves[level] = context.canvas);
  }
}
