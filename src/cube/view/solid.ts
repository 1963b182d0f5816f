import type { Size } from '../../core/game/game.js';
import { type Area, bandOf, cornersOf, facesViewer, inset, trace, wholeFace } from '../drawing/planes.js';
import { Projection, turned } from '../drawing/projection.js';
import type { Camera } from '../engine/attributes.js';
import { type Vector, opposite, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import { LARGEST_TRACED, type Painter } from './painter.js';
import type { Scene } from './scene.js';

/** A face that is drawn from a picture can only be skewed, so such a cube is seen from afar. */
const FAR_EYE = 1e4;
/** Of the body's edges, in stickers. */
const RADIUS = 0.075;
/** How far below the surface the body is traced, in stickers. Less than the radius, so that a rim shows round the stickers. */
const CORE = 0.04;
const LIGHT: Vector = [-0.3, 0.75, 0.59];

/** Paints the cube in perspective. */
export class Solid extends Projection implements Scene {
  constructor(size: number, stage: Size, camera: Camera) {
    super(size, stage, camera, size > LARGEST_TRACED ? FAR_EYE : undefined);
  }

  paint(context: CanvasRenderingContext2D, painter: Painter, twist?: Turn): void {
    const { size } = this;
    const { face = 0, from = 0, to = size, amount = 0 } = twist ?? {};
    if (!painter.look.outline) this.#paintShadow(context);
    // A slab can hide only those further from the eye along the axis, so they go first.
    const eye = ((1 - this.eye * this.axes[face][2]) * size) / 2;
    const distance = ([first, end]: number[]): number => Math.max(first - eye, eye - end);
    const slabs = [
      [0, from, 0],
      [from, to, amount],
      [to, size, 0],
    ];
    for (const [first, end, quarters] of slabs.sort((a, b) => distance(b) - distance(a))) {
      if (first < end) this.#paintSlab(context, painter, { face, from: first, to: end, amount: quarters });
    }
  }

  #paintShadow(context: CanvasRenderingContext2D): void {
    const { scale } = this;
    const shadow = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
    shadow.addColorStop(0, '#0005');
    shadow.addColorStop(0.55, '#0002');
    shadow.addColorStop(1, '#0000');
    context.save();
    context.transform(scale * 1.6, 0, 0, scale * 0.5, this.box.width / 2, this.box.height / 2 + scale * 1.28);
    context.fillStyle = shadow;
    context.fillRect(-1, -1, 2, 2);
    context.restore();
  }

  #paintSlab(context: CanvasRenderingContext2D, painter: Painter, { face, from, to, amount }: Turn): void {
    const { size } = this;
    const axes = turned(this.axes, face, amount);
    const { body, outline } = painter.look;
    const walls: [face: number, area: Area, depth: number][] = [
      [face, wholeFace(size), from],
      [opposite(face), wholeFace(size), size - to],
      ...ringOf(face).map((side): [number, Area, number] => [side >> 2, bandOf(size, side, from, to), 0]),
    ];

    // A smaller box, traced with a round pen, has the outline of a box with rounded edges.
    context.lineJoin = 'round';
    for (const color of outline ? [outline, body] : [body]) {
      context.fillStyle = context.strokeStyle = color;
      context.lineWidth = 2 * RADIUS * this.unit + (color === body ? 0 : 3);
      for (const [wall, area, depth] of walls) {
        const plane = this.plane(axes, wall, depth + CORE);
        if (!facesViewer(plane, size)) continue;
        context.beginPath();
        trace(context, plane, inset(area, CORE));
        context.closePath();
        context.fill();
        context.stroke();
      }
    }
    for (const [wall, area, depth] of walls) {
      const plane = this.plane(axes, wall, depth);
      if (!facesViewer(plane, size)) continue;
      const light = axes[wall].reduce((total, part, axis) => total + part * LIGHT[axis], 0);
      const shade = (more: number): string => `rgba(0,0,0,${Math.max(0, (1 - light) * 0.17 + more)})`;
      if (depth) {
        context.fillStyle = `rgba(255,255,255,${0.07 + light * 0.06})`;
      } else {
        painter.paint(context, wall, plane, area);
        // Each face falls off a little from the light, which makes it look glossy.
        const lit = cornersOf(plane, wholeFace(size));
        const [xs, ys] = [lit.map(({ x }) => x), lit.map(({ y }) => y)];
        const sheen = context.createLinearGradient(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
        sheen.addColorStop(0, shade(-0.1));
        sheen.addColorStop(1, shade(0.1));
        context.fillStyle = sheen;
      }
      context.beginPath();
      trace(context, plane, inset(area, depth ? 0.14 : 0.06), 0.1 / size);
      context.fill();
    }
  }
}
