import type { Point } from '../../shell/stage/geometry.js';
import { onSide } from '../engine/geometry.js';

/** Where a point of a face is on the stage. `x` and `y` are in stickers, from the face's top left corner in the net. */
export type Plane = (x: number, y: number) => Point;

/** A rectangle of a face, in stickers. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

/** Where the faces of a cube at rest are drawn. */
export interface Layout {
  /** The width of a sticker that faces the viewer. */
  readonly unit: number;
  /** Each face, unless it is out of sight. */
  readonly planes: readonly (Plane | undefined)[];
  /** How much of each face shows. */
  readonly areas: readonly Area[];
}

export const wholeFace = (size: number): Area => [0, 0, size, size];

export const inset = ([left, top, right, bottom]: Area, by: number): Area => [
  left + by,
  top + by,
  right - by,
  bottom - by,
];

/** The stickers of an area, row by row. */
export function cellsOf([left, top, right, bottom]: Area): Area[] {
  const cells: Area[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) cells.push([x, y, x + 1, y + 1]);
  return cells;
}

/** The stickers of the layers `from` to `to`, on the face that has `side` towards the face they are counted from. */
export function bandOf(size: number, side: number, from: number, to: number): Area {
  const [[a, b], [c, d]] = [onSide(size, side, from, 0), onSide(size, side, to, size)];
  return [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)];
}

/** Clockwise from the top left. */
export const cornersOf = (plane: Plane, [left, top, right, bottom]: Area): Point[] => [
  plane(left, top),
  plane(right, top),
  plane(right, bottom),
  plane(left, bottom),
];

/** Positive where `point` lies to the right of the way from `a` to `b`. */
export const sideOf = (a: Point, b: Point, point: Point): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** Whether a plane shows its front, and is not so nearly edge on that nothing of it can be seen. */
export const facesViewer = (plane: Plane, size: number): boolean =>
  sideOf(plane(0, 0), plane(size, 0), plane(0, size)) > 1;

export interface Hit {
  readonly face: number;
  readonly plane: Plane;
  readonly column: number;
  readonly row: number;
}

/** The sticker under a point. Straight lines stay straight in any scene, so it counts the grid lines passed. */
export function stickerAt({ planes, areas }: Layout, size: number, point: Point): Hit | undefined {
  for (const [face, plane] of planes.entries()) {
    if (!plane) continue;
    let [column, row] = [-1, -1];
    for (let line = 0; line <= size; line++) {
      if (sideOf(plane(line, size), plane(line, 0), point) >= 0) column++;
      if (sideOf(plane(0, line), plane(size, line), point) >= 0) row++;
    }
    if (Math.min(column, row) >= 0 && column < size && row < areas[face][3]) return { face, plane, column, row };
  }
  return undefined;
}

type Pen = Pick<CanvasPath, 'moveTo' | 'lineTo' | 'quadraticCurveTo'>;

/** Adds an area to the path, its corners rounded by `round`, a fraction of each side. */
export function trace(context: Pen, plane: Plane, area: Area, round = 0): void {
  const corners = cornersOf(plane, area);
  for (let index = 0; index < 4; index++) {
    const { x, y } = corners[index];
    const before = corners[(index + 3) & 3];
    const after = corners[(index + 1) & 3];
    context[index ? 'lineTo' : 'moveTo'](x + (before.x - x) * round, y + (before.y - y) * round);
    if (round) context.quadraticCurveTo(x, y, x + (after.x - x) * round, y + (after.y - y) * round);
  }
}
