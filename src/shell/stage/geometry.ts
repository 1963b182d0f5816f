import type { Size } from '../../core/game.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export const lerp = (from: number, to: number, fraction: number): number => from + (to - from) * fraction;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** A rectangle of the proportions of `size`, centred in `box`: the largest inside it, or the smallest that covers it. */
export function fitInto(size: Size, box: Rect, fit: 'contain' | 'cover' = 'contain'): Rect {
  const scale = Math[fit === 'cover' ? 'max' : 'min'](box.width / size.width, box.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}
