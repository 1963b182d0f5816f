import type { Turn } from '../engine/turn.js';
import type { Painter } from './painter.js';
import type { Plane } from './planes.js';

/** One way to lay the cube out on the stage. */
export interface Scene {
  /** The width of a sticker that faces the viewer, in pixels. */
  readonly unit: number;
  /** Each face at rest, unless it looks away. */
  readonly planes: readonly (Plane | undefined)[];
  /** `twist` is a turn under way, whose amount may be a fraction. */
  paint(context: CanvasRenderingContext2D, painter: Painter, twist?: Turn): void;
}
