import { clamp } from '../../../core/data.js';
import type { Size } from '../../../core/game.js';
import { createCanvas, releaseCanvas } from '../../../shell/stage/canvas.js';
import { type Rect, fitInto } from '../../../shell/stage/geometry.js';

/** The picture as paint for the frame, at the size that suits each zoom. */
export class PictureFill {
  #background = '';
  readonly #place: Rect;
  readonly #paints = new Map<number, CanvasPattern>();
  /** Opaque copies, each half the size of the one before. */
  #halves: HTMLCanvasElement[] = [];

  constructor(
    readonly source: HTMLCanvasElement,
    private readonly frame: Size,
  ) {
    this.#place = fitInto(source, { x: 0, y: 0, width: frame.width, height: frame.height }, 'cover');
  }

  /** What shows through a transparent picture. */
  set background(color: string) {
    if (color !== this.#background) this.release();
    this.#background = color;
  }

  /** Fills a path that is in the frame's coordinates, where a unit takes `scale` pixels. */
  fill(context: CanvasRenderingContext2D, path: Path2D, scale: number): void {
    const level = clamp(Math.floor(Math.log2(this.source.width / this.#place.width / scale) + 0.15), 0, 8);
    // An opaque copy at full size would double the memory.
    if (!level && context.globalAlpha === 1) {
      context.fillStyle = this.#background;
      context.fill(path);
    }
    context.imageSmoothingQuality = 'low';
    context.fillStyle = this.#paints.get(level) ?? this.#makePaint(context, level);
    context.fill(path);
  }

  /** Fills the whole frame. */
  cover(context: CanvasRenderingContext2D, scale: number): void {
    this.fill(context, new Path2D(`M0 0H${this.frame.width}V${this.frame.height}H0`), scale);
  }

  /** Frees the copies. They are made again as they are needed. */
  release(): void {
    this.#halves.forEach(releaseCanvas);
    this.#halves = [];
    this.#paints.clear();
  }

  #makePaint(context: CanvasRenderingContext2D, level: number): CanvasPattern {
    const image = this.#image(level);
    const { x, y, width, height } = this.#place;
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
