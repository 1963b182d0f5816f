import { InputError } from '../../core/errors.js';
import { tidy } from '../../core/values.js';
import { sizeOf } from './position.js';

const STAGES = ['cross', 'f2l', 'oll'];

/** The name of a stage, or a character for each facelet. */
export function readMask(value: unknown): string {
  // Word processors turn runs of hyphens into dashes.
  const mask = tidy(value)
    .replace(/[\s,/|]/g, '')
    .replace(/–/g, '--')
    .replace(/—/g, '---');
  if (STAGES.includes(mask.toLowerCase())) return mask.toLowerCase();
  if (mask.length < 24) throw new InputError('Use cross, f2l, oll, or a character for each facelet with - for grey.');
  sizeOf(mask);
  return mask;
}

export const maskFits = (mask: string, size: number): boolean => STAGES.includes(mask) || sizeOf(mask) === size;

/** Whether a mask greys the sticker that belongs at facelet `home`. Each stage shows all that is solved by its end. */
export function isMasked(mask: string, size: number, home: number): boolean {
  if (!STAGES.includes(mask)) return mask[home] === '-';
  const [face, row, column] = [Math.floor(home / size ** 2), Math.floor(home / size) % size, home % size];
  if (!face) return mask !== 'oll';
  const outer = (index: number): boolean => !index || index === size - 1;
  if (face === 3) return mask === 'cross' && outer(row) && outer(column);
  return !row || (mask === 'cross' && outer(column));
}
