import { onSide, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import { type Scene, bandOf, trace, wholeFace } from './scene.js';

/** Shows a turn on each face that its layers cross: the other stickers dim, and an arrow has a head for each quarter. */
export function paintArrow(context: CanvasRenderingContext2D, { planes }: Scene, size: number, turn: Turn): void {
  const { face, from, to, amount } = turn;
  const width = size * Math.min(0.085, Math.max(0.05, (0.25 * (to - from)) / size));
  context.lineJoin = context.lineCap = 'round';
  for (const side of ringOf(face)) {
    const plane = planes[side >> 2];
    if (!plane) continue;
    context.beginPath();
    trace(context, plane, wholeFace(size), 0.2 / size);
    trace(context, plane, bandOf(size, side, from, to));
    context.fillStyle = '#0007';
    context.fill('evenodd');

    /** `ahead` is from the middle of the face, the way the layer goes. */
    const at = (ahead: number, aside = 0): [number, number] => {
      const along = size / 2 + ((amount & 3) === 3 ? ahead : -ahead);
      const { x, y } = plane(...onSide(size, side, (from + to) / 2 + aside, along));
      return [x, y];
    };
    const tip = size * 0.36;
    context.beginPath();
    context.moveTo(...at(-tip));
    context.lineTo(...at(tip));
    for (const head of amount & 1 ? [tip] : [tip, tip - size * 0.17]) {
      context.moveTo(...at(head - width * 1.2, width));
      context.lineTo(...at(head));
      context.lineTo(...at(head - width * 1.2, -width));
    }
    // White edged with black shows on stickers of any colour.
    const [[x, y], [farX, farY]] = [at(0), at(0, width)];
    const pen = Math.max(2.5, Math.hypot(farX - x, farY - y) * 0.42);
    for (const [color, lineWidth] of [
      ['#111', pen * 1.4 + 2.5],
      ['#fff', pen],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = lineWidth;
      context.stroke();
    }
  }
}
