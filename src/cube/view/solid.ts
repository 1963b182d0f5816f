// The cube in perspective. It reaches from -1 to 1, and the eye is on the z axis.
import type { Size } from '../../core/game.js';
import type { Camera } from '../engine/attributes.js';
import { NEIGHBOURS, NORMALS, type Vector, opposite, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import { LARGEST_TRACED, type Painter } from './painter.js';
import { type Area, type Plane, bandOf, cornersOf, facesViewer, inset, trace, wholeFace } from './planes.js';
import type { Scene } from './scene.js';

const EYE = 10;
/** A face that is drawn from a picture can only be skewed, so such a cube is seen from afar. */
const FAR_EYE = 1e4;
/** How far a corner can reach on the stage, however the cube or a layer is turned. */
const REACH = 1.79;
/** Of the body's edges, in stickers. */
const RADIUS = 0.075;
/** How far in the middle of that curve is. Less than the radius, so that a rim shows behind the outer stickers. */
const CORE = 0.04;
const LIGHT: Vector = [-0.3, 0.75, 0.59];

/** The normal of each face, as the eye sees it. */
type Axes = readonly Vector[];

function turned(axes: Axes, face: number, quarters: number): Axes {
  const [cos, sin] = [Math.cos((quarters * Math.PI) / 2), Math.sin((quarters * Math.PI) / 2)];
  const ring = NEIGHBOURS[face];
  return axes.map((normal, one) => {
    const next = ring.includes(one) && axes[ring[(ring.indexOf(one) + 1) & 3]];
    return next ? (normal.map((part, axis) => part * cos + next[axis] * sin) as unknown as Vector) : normal;
  });
}

export class Solid implements Scene {
  readonly unit: number;
  readonly planes: (Plane | undefined)[];
  readonly #size: number;
  readonly #stage: Size;
  readonly #scale: number;
  readonly #eye: number;
  readonly #axes: Axes;

  constructor(size: number, { width, height }: Size, [yaw, pitch]: Camera) {
    this.#size = size;
    this.#stage = { width, height };
    this.#scale = Math.min(width, height) / 2 / REACH;
    this.#eye = size > LARGEST_TRACED ? FAR_EYE : EYE;
    this.#axes = turned(turned(NORMALS, 1, -pitch / 90), 0, yaw / 90);
    this.unit = (2 * this.#scale) / size;
    this.planes = NORMALS.map((_, face) => this.#plane(this.#axes, face, 0)).map((plane) =>
      facesViewer(plane, size) ? plane : undefined,
    );
  }

  paint(context: CanvasRenderingContext2D, painter: Painter, twist?: Turn): void {
    const size = this.#size;
    const { face = 0, from = 0, to = size, amount = 0 } = twist ?? {};
    if (!painter.look.outline) this.#paintShadow(context);
    // A slab can hide only those further from the eye along the axis, so they go first.
    const eye = ((1 - this.#eye * this.#axes[face][2]) * size) / 2;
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

  /** The plane that lies `depth` stickers beneath a face. */
  #plane(axes: Axes, face: number, depth: number): Plane {
    const step = 2 / this.#size;
    const [right, down] = [axes[NEIGHBOURS[face][1]], axes[NEIGHBOURS[face][2]]];
    const corner = axes[face].map((part, axis) => part * (1 - depth * step) - right[axis] - down[axis]);
    const { width, height } = this.#stage;
    return (x, y) => {
      const scale = (this.#scale * this.#eye) / (this.#eye - corner[2] - (right[2] * x + down[2] * y) * step);
      return {
        x: width / 2 + (corner[0] + (right[0] * x + down[0] * y) * step) * scale,
        y: height / 2 - (corner[1] + (right[1] * x + down[1] * y) * step) * scale,
      };
    };
  }

  #paintShadow(context: CanvasRenderingContext2D): void {
    const scale = this.#scale;
    const shadow = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
    shadow.addColorStop(0, '#0005');
    shadow.addColorStop(0.55, '#0002');
    shadow.addColorStop(1, '#0000');
    context.save();
    context.transform(scale * 1.6, 0, 0, scale * 0.5, this.#stage.width / 2, this.#stage.height / 2 + scale * 1.28);
    context.fillStyle = shadow;
    context.fillRect(-1, -1, 2, 2);
    context.restore();
  }

  #paintSlab(context: CanvasRenderingContext2D, painter: Painter, { face, from, to, amount }: Turn): void {
    const size = this.#size;
    const axes = turned(this.#axes, face, amount);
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
        const plane = this.#plane(axes, wall, depth + CORE);
        if (!facesViewer(plane, size)) continue;
        context.beginPath();
        trace(context, plane, inset(area, CORE));
        context.closePath();
        context.fill();
        context.stroke();
      }
    }
    for (const [wall, area, depth] of walls) {
      const plane = this.#plane(axes, wall, depth);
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
