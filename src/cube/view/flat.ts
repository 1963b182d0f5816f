import { RIM, backingOf } from '../drawing/flat-layouts.js';
import { type Area, type Layout, type Plane, bandOf, trace, wholeFace } from '../drawing/planes.js';
import { onSide, opposite, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import type { Painter } from './painter.js';

/** Paints a net or a plan. In a turn, the stickers round it slide from face to face, and a face at its end spins. */
export function paintFlat(
  context: CanvasRenderingContext2D,
  painter: Painter,
  size: number,
  { unit, planes, areas }: Layout,
  twist?: Turn,
): void {
  const { face: axis = 0, from = 0, to = 0, amount = 0 } = twist ?? {};
  const { body, outline } = painter.look;
  const ring = ringOf(axis);
  planes.forEach((plane, face) => {
    if (!plane) return;
    const shown = areas[face];
    const clear = (area: Area, round?: number): void => {
      context.beginPath();
      trace(context, plane, area, round);
      context.fillStyle = body;
      context.fill();
    };
    const whole = shown[3] === size;
    clear(backingOf(plane, shown, RIM * size * unit), whole ? 0.02 + 0.16 / size : 0.03);
    context.closePath();
    context.strokeStyle = outline ?? '#fff2';
    context.stroke();
    context.save();
    if (!whole) context.clip();

    const spin = face === axis && !from ? amount : face === opposite(axis) && to === size ? -amount : 0;
    const [cos, sin] = [Math.cos((spin * Math.PI) / 2), Math.sin((spin * Math.PI) / 2)];
    const [half, fit] = [size / 2, 1 / (Math.abs(cos) + Math.abs(sin))];
    const spun: Plane = (x, y) =>
      plane(half + ((x - half) * cos - (y - half) * sin) * fit, half + ((x - half) * sin + (y - half) * cos) * fit);
    painter.paint(context, face, spun, spin ? wholeFace(size) : shown);

    const place = ring.findIndex((side) => side >> 2 === face);
    if (place < 0 || !amount) return context.restore();
    clear(bandOf(size, ring[place], from, to));
    context.clip();
    for (const quarters of [Math.floor(amount), Math.floor(amount) + 1]) {
      const source = ring[(place - quarters) & 3];
      const slid: Plane = (x, y) => {
        const [along, depth] = onSide(size, -source, y, x);
        return plane(...onSide(size, ring[place], depth, along - (amount - quarters) * size));
      };
      painter.paint(context, source >> 2, slid, bandOf(size, source, from, to));
    }
    context.restore();
  });
}
