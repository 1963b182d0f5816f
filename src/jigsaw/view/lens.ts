import type { Point } from '../../shell/stage/geometry.js';
import type { Layer } from '../../shell/stage/stage.js';

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Maps the table to pixels: multiply by `scale`, then add `x` and `y`. */
export interface Lens extends Point {
  readonly scale: number;
}

export const project = ({ scale, x, y }: Lens, point: Point): Point => ({
  x: point.x * scale + x,
  y: point.y * scale + y,
});

export const unproject = ({ scale, x, y }: Lens, point: Point): Point => ({
  x: (point.x - x) / scale,
  y: (point.y - y) / scale,
});

/** The lens that undoes another. */
export const inverse = ({ scale, x, y }: Lens): Lens => ({ scale: 1 / scale, x: -x / scale, y: -y / scale });

/** One lens and then another. */
export const combine = (first: Lens, second: Lens): Lens => ({
  ...project(second, first),
  scale: first.scale * second.scale,
});

export const projectBox = ({ scale, x, y }: Lens, box: Box): Box => [
  box[0] * scale + x,
  box[1] * scale + y,
  box[2] * scale + x,
  box[3] * scale + y,
];

export const lookThrough = (context: CanvasRenderingContext2D, { scale, x, y }: Lens): void =>
  context.transform(scale, 0, 0, scale, x, y);

export const union = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

export const overlap = (a: Box, b: Box): Box => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const areaOf = (box: Box): number => Math.max(0, box[2] - box[0]) * Math.max(0, box[3] - box[1]);

export const encloses = (outer: Box, inner: Box): boolean => areaOf(overlap(outer, inner)) >= areaOf(inner);

export const boxRound = ({ x, y }: Point, reach: number): Box => [x - reach, y - reach, x + reach, y + reach];

/** Shows a layer through a lens without painting it, or with none as it is. */
export function displace({ canvas: { style } }: Layer, lens: Lens = { scale: 1, x: 0, y: 0 }): void {
  style.transform = `translate(${lens.x}px,${lens.y}px) scale(${lens.scale})`;
}
