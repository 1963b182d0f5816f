import { clamp } from '../../core/data.js';
import { onSide, opposite, ringOf } from '../engine/geometry.js';
import type { Turn } from '../engine/turn.js';
import { bandOf, inset, trace, wholeFace } from '../drawing/planes.js';
import type { Scene } from './scene.js';

/** Shows a turn on each face that its layers cross: the other stickers dim, and an arrow has a head for each quarter. */
export function paintArrow(context: CanvasRenderingContext2D, { planes }: Scene, size: number, turn: Turn): void {
  const { face, from, to, amount } = turn;
  const width = size * clamp((0.25 * (to - from)) / size, 0.04, 0.085);
  context.lineJoin = context.lineCap = 'round';
  for (const [one, plane] of planes.entries()) {
    const side = ringOf(face).find((candidate) => candidate >> 2 === one);
    if (!plane || (one === face && !from) || (one === opposite(face) && to === size)) continue;
    context.beginPath();
    trace(context, plane, inset(wholeFace(size), 0.05), 0.15 / size);
    if (side !== undefined) trace(context, plane, inset(bandOf(size, side, from, to), 0.05));
    context.fillStyle = '#0004';
    context.fill('evenodd');
    if (side === undefined) continue;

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
    for (const head of amount & 1 ? [tip] : [tip, tip - size * 0.2]) {
      context.moveTo(...at(head - width * 1.2, width));
      context.lineTo(...at(head));
      context.lineTo(...at(head - width * 1.2, -width));
    }
    // White edged with black shows on stickers of any colour.
    const [[x, y], [farX, farY]] = [at(0), at(0, width)];
    const pen = Math.max(2.5, Math.hypot(farX - x, farY - y) * 0.38);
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
