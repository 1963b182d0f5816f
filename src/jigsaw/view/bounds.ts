import { same } from '../../core/util/data.js';
import type { Point, Rect } from '../../shell/stage/geometry.js';
import type { Transform } from '../../shell/stage/konva.js';

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export const boxOf = ({ x, y, width, height }: Rect): Bounds => [x, y, x + width, y + height];

export const rectOf = ([x, y, right, bottom]: Bounds): Rect => ({ x, y, width: right - x, height: bottom - y });

export const boxRound = ({ x, y }: Point, reach: number): Bounds => [x - reach, y - reach, x + reach, y + reach];

/** Where a box is after a transform that only scales and moves. */
export function mapBox(transform: Transform, [left, top, right, bottom]: Bounds): Bounds {
  const [start, end] = [transform.point({ x: left, y: top }), transform.point({ x: right, y: bottom })];
  return [start.x, start.y, end.x, end.y];
}

export const union = (a: Bounds, b: Bounds): Bounds => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

export const overlap = (a: Bounds, b: Bounds): Bounds => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const areaOf = (box: Bounds): number => Math.max(0, box[2] - box[0]) * Math.max(0, box[3] - box[1]);

export const boundsOf = (points: readonly Point[], margin: number): Bounds => {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
};

export const containsBounds = (outer: Bounds, inner: Bounds): boolean => same(overlap(outer, inner), inner);
