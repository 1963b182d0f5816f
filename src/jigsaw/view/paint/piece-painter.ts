import { clamp } from '../../../core/util/data.js';
import type { Transform } from '../../../shell/stage/konva.js';
import { traceOutline } from '../outline.js';
import type { PieceGeometry, Pose } from '../piece-geometry.js';
import type { PictureFill } from './picture-fill.js';

export function applyTransform(context: CanvasRenderingContext2D, transform: Transform): void {
  const [a, b, c, d, e, f] = transform.getMatrix();
  context.transform(a, b, c, d, e, f);
}

/** Below these sizes in pixels, a piece has no curves, and then no bevel and no blur to its shadow. */
const [SMALLEST_CURVED, SMALLEST_BEVELLED] = [14, 22];
/** A carried group of more pieces is drawn as a sketch, which is quick. */
export const LARGE_GROUP = 150;

/** Draws pieces on any context whose coordinates are the table's. */
export class PiecePainter {
  /** Missing until the built-in picture has been drawn. */
  picture?: PictureFill;
  /** A colour that shows on the table. */
  ink = '';
  /** The colour of a line round each piece, where a dark one would otherwise be lost on the table. */
  rim?: string;

  constructor(readonly geometry: PieceGeometry) {}

  /** Strokes the outline of joined pieces, with the context's present style. `pose` is that of the first. */
  outline(context: CanvasRenderingContext2D, pieces: readonly number[], pose: Pose): void {
    context.lineJoin = context.lineCap = 'round';
    this.#posed(context, pieces[0], pose, () =>
      context.stroke(traceOutline(new Path2D(), this.geometry.pattern, pieces)),
    );
  }

  /** Draws only the shadow of joined pieces, as `draw` would them. */
  shade(context: CanvasRenderingContext2D, pieces: readonly number[], pose: Pose, scale: number): void {
    const small = this.geometry.unit * scale < SMALLEST_BEVELLED;
    const shape = traceOutline(new Path2D(), this.geometry.pattern, pieces, small);
    if (small) context.fillStyle = '#0006';
    else this.castShadows(context, scale);
    this.#posed(context, pieces[0], pose, () => context.fill(shape));
  }

  /** From now on, things are drawn off the canvas, so that only their shadow falls on it. */
  castShadows(context: CanvasRenderingContext2D, scale: number): void {
    const transform = context.getTransform();
    context.shadowOffsetX = context.canvas.width + this.geometry.reach * scale * 2;
    context.shadowColor = '#0009';
    context.shadowBlur = this.geometry.unit * scale * 0.13;
    transform.e -= context.shadowOffsetX;
    context.setTransform(transform);
  }

  /** Draws joined pieces, the first of them in `pose`, where a unit takes `scale` pixels. A `sketch` has no cuts. */
  draw(context: CanvasRenderingContext2D, pieces: readonly number[], pose: Pose, scale: number, sketch = false): void {
    const size = this.geometry.unit * scale;
    const cuts = pieces.length > 1 && !sketch ? new Path2D() : undefined;
    const shape = traceOutline(new Path2D(), this.geometry.pattern, pieces, size < SMALLEST_CURVED, cuts);
    const bevel = clamp(size * 0.016, 0.7, 4.5) / scale;
    // The light comes from the top left of the screen, however the piece is turned.
    const light = Math.PI * 0.32 - this.geometry.radians(pose.turn);
    const slide = (distance: number): void => context.translate(Math.cos(light) * distance, Math.sin(light) * distance);
    const stroke = (path: Path2D, color: string, width: number): void => {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.stroke(path);
    };

    this.#posed(context, pieces[0], pose, () => {
      const thickness = Math.min(bevel * 1.7, this.geometry.unit * 0.07);
      slide(thickness);
      context.fillStyle = '#0007';
      context.fill(shape);
      slide(-thickness);
      if (this.rim) stroke(shape, this.rim, Math.min(2, size / 12) / scale);
      this.picture?.fill(context, shape, scale, pieces);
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

  /** Runs `draw` in the picture's coordinates, with a piece in this pose. */
  #posed(context: CanvasRenderingContext2D, piece: number, pose: Pose, draw: () => void): void {
    context.save();
    applyTransform(context, this.geometry.placement(piece, pose));
    draw();
    context.restore();
  }
}
