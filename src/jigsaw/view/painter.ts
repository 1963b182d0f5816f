import { clamp } from '../../core/data.js';
import type { Point } from '../../shell/stage/geometry.js';
import { type Pattern, minus, plus } from '../engine/pattern.js';
import type { Art } from './art.js';
import { traceOutline } from './outline.js';

/** Where a piece lies. */
export interface Pose extends Point {
  readonly turn: number;
}

/** Below these sizes in pixels, a piece has no curves, and then no bevel. */
const [SMALLEST_CURVED, SMALLEST_BEVELLED] = [14, 22];

/** Draws pieces on any context whose coordinates are the table's. */
export class Painter {
  /** Missing until the built-in picture has been drawn. */
  art?: Art;
  /** A colour that shows on the table. */
  ink = '';
  /** The colour of a line round each piece, where a dark one would otherwise be lost on the table. */
  rim?: string;
  /** The smaller side of a piece. */
  readonly unit: number;
  /** No part of a piece or its shadow is further from its centre. */
  readonly reach: number;
  /** A turned piece must still fill its cell of the grid, so there it is stretched by this factor. */
  readonly #stretch: number;

  constructor(readonly pattern: Pattern) {
    const { width, height, cut, options } = pattern;
    this.unit = Math.min(width, height);
    this.reach = (Math.max(width, height) * 0.5 + this.unit * 0.33) * (cut.stagger ? 1.5 : 1);
    this.#stretch = options.snap === 'grid' ? height / width / cut.regular : 1;
  }

  /** The point of the picture that a piece in this pose would show at a point of the table. */
  toPicture(piece: number, pose: Pose, point: Point): Point {
    const { pattern } = this;
    const away = minus(point, pose);
    const { x, y } = pattern.rotate(
      { x: away.x, y: away.y / this.#stretch },
      (pattern.sides - pose.turn) % pattern.sides,
    );
    return plus(pattern.homes[piece], { x, y: y * this.#stretch });
  }

  /** Runs `draw` in the picture's coordinates, with a piece in this pose. */
  posed(context: CanvasRenderingContext2D, piece: number, { x, y, turn }: Pose, draw: () => void): void {
    const home = this.pattern.homes[piece];
    context.save();
    context.translate(x, y);
    if (turn) {
      context.scale(1, this.#stretch);
      context.rotate(this.radians(turn));
      context.scale(1, 1 / this.#stretch);
    }
    context.translate(-home.x, -home.y);
    draw();
    context.restore();
  }

  radians(turn: number): number {
    return (turn * Math.PI * 2) / this.pattern.sides;
  }

  /** Strokes the outline of joined pieces, with the context's present style. `pose` is that of the first. */
  outline(context: CanvasRenderingContext2D, pieces: readonly number[], pose: Pose): void {
    context.lineJoin = context.lineCap = 'round';
    this.posed(context, pieces[0], pose, () => context.stroke(traceOutline(new Path2D(), this.pattern, pieces)));
  }

  /** Draws joined pieces, the first of them in `pose`, where a unit takes `scale` pixels. A `sketch` has no cuts. */
  draw(context: CanvasRenderingContext2D, pieces: readonly number[], pose: Pose, scale: number, sketch = false): void {
    const size = this.unit * scale;
    const cuts = pieces.length > 1 && !sketch ? new Path2D() : undefined;
    const shape = traceOutline(new Path2D(), this.pattern, pieces, size < SMALLEST_CURVED, cuts);
    const bevel = clamp(size * 0.016, 0.7, 4.5) / scale;
    // The light comes from the top left of the screen, however the piece is turned.
    const light = Math.PI * 0.32 - this.radians(pose.turn);
    const slide = (distance: number): void => context.translate(Math.cos(light) * distance, Math.sin(light) * distance);
    const stroke = (path: Path2D, color: string, width: number): void => {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.stroke(path);
    };

    this.posed(context, pieces[0], pose, () => {
      const thickness = Math.min(bevel * 1.7, this.unit * 0.07);
      slide(thickness);
      context.fillStyle = '#0007';
      context.fill(shape);
      slide(-thickness);
      if (this.rim) stroke(shape, this.rim, Math.min(2, size / 12) / scale);
      this.art?.fill(context, shape, scale);
      if (size < SMALLEST_BEVELLED || sketch) return cuts && stroke(cuts, '#0007', Math.min(0.9, size / 16) / scale);

      const edges = cuts ?? shape;
      cuts?.addPath(shape);
      context.clip(shape);
      context.lineJoin = 'round';
      slide(bevel);
      stroke(edges, '#ffffff70', bevel * 1.3);
      slide(-bevel * 1.8);
      stroke(edges, '#0003', bevel * 1.5);
      slide(bevel * 0.8);
      stroke(edges, '#0006', Math.max(0.8 / scale, bevel * 0.6));
    });
  }
}
