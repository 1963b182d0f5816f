import { choice } from './values.js';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One step each way, in columns and rows. */
export const OFFSETS: Readonly<Record<Direction, readonly [number, number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export const readDirection = choice(DIRECTIONS);

/** The way that a movement mostly goes. */
export const directionOf = (across: number, down: number): Direction =>
  Math.abs(across) > Math.abs(down) ? (across < 0 ? 'left' : 'right') : down < 0 ? 'up' : 'down';
