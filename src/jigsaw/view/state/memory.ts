import { isObject } from '../../../core/data.js';

/** The middle of the view on the table, and how many times as close it is as one of the whole table. */
export type Outlook = readonly [x: number, y: number, closeness: number];

/** How the table was left. It is kept with the game, and means the same on any screen. */
export interface TableMemory {
  /** The `zoom` attribute at the time. Another value ends what is remembered of the camera. */
  readonly zoom?: number;
  /** A number is a zoom round the middle, as the attribute and Fit give. */
  readonly camera?: Outlook | number;
  /** How many slots of the tray have been scrolled past. */
  readonly tray?: number;
  /** The groups that have been touched, from the bottom up. */
  readonly stack?: readonly number[];
  /** The lid's place in the room that it has to move in, and its size, each from 0 to 1. */
  readonly lid?: readonly [across: number, down: number, size: number];
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isTriple = (value: unknown): value is Outlook =>
  Array.isArray(value) && value.length === 3 && value.every(isNumber);

/** Takes what makes sense of stored data, which may be damaged or from another release. */
export function readMemory(stored: unknown, pieceCount: number): TableMemory {
  const { zoom, camera, tray, stack, lid } = isObject(stored) ? stored : ({} as Record<string, unknown>);
  const isPiece = (id: unknown): id is number => isNumber(id) && Number.isInteger(id) && id >= 0 && id < pieceCount;
  return {
    zoom: isNumber(zoom) ? zoom : undefined,
    camera: isTriple(camera) || (isNumber(camera) && camera >= 0.1 && camera <= 50) ? camera : undefined,
    tray: isNumber(tray) ? tray : undefined,
    stack: Array.isArray(stack) ? stack.slice(-pieceCount).filter(isPiece) : undefined,
    lid: isTriple(lid) ? lid : undefined,
  };
}
