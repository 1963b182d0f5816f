import { type Direction, OFFSETS } from '../../core/directions.js';
import type { Point } from './geometry.js';
import { Rectangle } from './konva-shapes.js';
import { Group, Shape } from './konva.js';
import type { Theme } from './theme.js';

/** An arrowhead that reaches `size` to each side of `centre`. */
export function chevron(centre: Point, size: number, way: Direction, color: string): Shape {
  const [across, down] = OFFSETS[way];
  return new Shape({
    ...centre,
    sceneFunc(context, shape) {
      context.beginPath();
      context.moveTo(-0.4 * size, -size);
      context.lineTo(0.6 * size, 0);
      context.lineTo(-0.4 * size, size);
      context.strokeShape(shape);
    },
    rotation: (Math.atan2(down, across) * 180) / Math.PI,
    stroke: color,
    strokeWidth: size * 0.5,
    lineCap: 'round',
    lineJoin: 'round',
  });
}

/** A disc with an arrow on it, as a hint. */
export function hintDisc(theme: Theme, centre: Point, radius: number, way: Direction): Group {
  const ink = theme.color('accent-text');
  const disc = { x: centre.x - radius, y: centre.y - radius, width: radius * 2, height: radius * 2 };
  return new Group().add(
    new Rectangle({ ...disc, cornerRadius: radius, fill: theme.color('accent'), stroke: ink, strokeWidth: radius / 8 }),
    chevron(centre, radius * 0.42, way, ink),
  );
}
