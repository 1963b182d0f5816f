import type { Layout } from '../drawing/planes.js';
import type { Turn } from '../engine/turn.js';
import type { Painter } from './painter.js';

/** One way to lay the cube out on the stage, and to paint it there. */
export interface Scene extends Layout {
  /** `twist` is a turn under way, whose amount may be a fraction. */
  paint(context: CanvasRenderingContext2D, painter: Painter, twist?: Turn): void;
}
