// A diagram as plain data, for the tag to make elements of and for cubeSvg() to write as text.
import type { Point } from '../../shell/stage/geometry.js';
import { BODY, paletteOf } from '../drawing/colors.js';
import { RIM, backingOf, netLayout, planLayout } from '../drawing/flat-layouts.js';
import { type Area, type Layout, type Plane, cellsOf, inset, trace } from '../drawing/planes.js';
import { Projection } from '../drawing/projection.js';
import { withUprightCase } from '../engine/inverse-case.js';
import { MASKED, checkMask, shadesOf } from '../engine/mask.js';
import { givenCube, readOptions } from '../engine/options.js';
import { sizeOf } from '../engine/position.js';
import { type Arrow, arrowsOf } from './arrows.js';
import type { DiagramValues } from './attributes.js';

type Attributes = Readonly<Record<string, string | number>>;

export interface Shape {
  /** Of a `<path>`. */
  readonly attributes: Attributes;
  /** What follows `--puzzle-` in the CSS property that may stand in for its colour. */
  readonly property?: string;
}

export interface Diagram {
  /** Of the `<svg>`. */
  readonly attributes: Attributes;
  readonly shapes: readonly Shape[];
}

export const SVG = 'http://www.w3.org/2000/svg';

const DEFAULT_SIZE = 3;
const WIDTH = 1000;
/** In stickers: the gap round each, and how round its corners are. */
const MARGIN = 0.055;
const ROUND = 0.14;
/** Darker than <magic-cube>'s grey and blue, which in greyscale print would look like its green and red. */
const TONES = { grey: '#464950', blue: '#0826d9' };

const pair = (x: number, y: number): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

function pathOf(plane: Plane, area: Area, round = 0): string {
  let path = '';
  const pen = {
    moveTo: (x: number, y: number) => (path += `M${pair(x, y)}`),
    lineTo: (x: number, y: number) => (path += `L${pair(x, y)}`),
    quadraticCurveTo: (a: number, b: number, x: number, y: number) => (path += `Q${pair(a, b)} ${pair(x, y)}`),
  };
  trace(pen, plane, area, round);
  return `${path}Z`;
}

/** The plastic behind the stickers. A round pen rounds its corners. */
function bodyOf({ planes, areas, unit }: Layout, size: number, flat: boolean): Shape {
  const pen = unit * (flat ? RIM * size * 2 : 0.12);
  const d = planes.map((plane, face) => (plane ? pathOf(plane, inset(areas[face], flat ? 0 : 0.02)) : '')).join('');
  const attributes = { d, fill: BODY, stroke: BODY, 'stroke-width': +pen.toFixed(1), 'stroke-linejoin': 'round' };
  return { attributes, property: 'cube' };
}

/** Black edged with white, so that it shows on any sticker and over the seams. */
function arrowShapes(arrows: readonly Arrow[], plane: Plane, size: number): Shape[] {
  const middle = (cell: number): Point => ({ x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 });
  const scale = Math.sqrt(size / 3);
  const [shaft, barb, head] = [0.05, 0.19, 0.36].map((length) => length * scale);
  const unit = Math.hypot(plane(size, 0).x - plane(0, 0).x, plane(size, 0).y - plane(0, 0).y) / size;
  return arrows.map(({ from, to, both }) => {
    const [start, end] = [middle(from), middle(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const [across, down] = [(end.x - start.x) / length, (end.y - start.y) / length];
    // In a cycle, one arrow ends where the next begins, so each keeps clear of the middle.
    const [first, last] = both ? [-0.05, length + 0.05] : [0.2, length - 0.08];
    const tail = both
      ? [
          [first, 0],
          [first + head, barb],
          [first + head, shaft],
        ]
      : [[first, shaft]];
    const half = [...tail, [last - head, shaft], [last - head, barb], [last, 0]];
    const outline = [...half, ...half.map(([along, aside]) => [along, -aside]).reverse()].map(([along, aside]) => {
      const { x, y } = plane(start.x + across * along - down * aside, start.y + down * along + across * aside);
      return pair(x, y);
    });
    const pen = { stroke: '#fff', 'stroke-width': +(unit * shaft * 1.5).toFixed(1), 'stroke-linejoin': 'round' };
    const ends = `${from} ${to}${both ? ` ${from}` : ''}`;
    return {
      attributes: { 'data-arrow': ends, d: `M${outline.join('L')}Z`, fill: BODY, ...pen, 'paint-order': 'stroke' },
    };
  });
}

/** Throws an `InputError` where the values don't go together. */
export function diagramOf(values: DiagramValues): Diagram {
  const { position, view, mask, alt, alg, scramble } = values;
  const size = position ? sizeOf(position) : (values.size ?? DEFAULT_SIZE);
  const { stickers } = givenCube(withUprightCase(readOptions({ ...values, size })));
  const shades = shadesOf(stickers, size, mask && checkMask(mask, size));
  const box = { width: WIDTH, height: view === 'net' ? WIDTH * 0.75 : WIDTH };
  const layout =
    view === '3d' ? new Projection(size, box, values.camera) : (view === 'net' ? netLayout : planLayout)(size, box);
  const palette = paletteOf(values.colors, TONES);

  const stickerShapes = layout.planes.flatMap((plane, face) =>
    (plane ? cellsOf(layout.areas[face]) : []).map((cell): Shape => {
      const facelet = (face * size + cell[1]) * size + cell[0];
      const { color, property } = palette[shades[facelet]];
      const area = view === '3d' ? inset(cell, MARGIN) : backingOf(plane!, cell, -MARGIN * layout.unit * 0.8);
      return { attributes: { 'data-facelet': facelet, d: pathOf(plane!, area, ROUND), fill: color }, property };
    }),
  );
  const [top] = layout.planes;
  const arrows = values.arrows && top ? arrowsOf(stickers, size, (facelet) => shades[facelet] === MASKED) : [];
  // Notation is the same in every language.
  const label = alt ?? alg ?? (scramble === 'none' ? undefined : scramble) ?? [size, size, size].join('×');
  return {
    attributes: { viewBox: `0 0 ${box.width} ${box.height}`, role: 'img', 'aria-label': label },
    shapes: [bodyOf(layout, size, view !== '3d'), ...stickerShapes, ...(top ? arrowShapes(arrows, top, size) : [])],
  };
}
