import { InputError, readAttribute } from '../../core/errors.js';
import { tidy } from '../../core/values.js';
import { sizeOf } from './position.js';

/** The shade of a sticker that a mask greys. The others have that of their home face. */
export const MASKED = 6;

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

/** Returns the mask, and throws unless it fits a cube of that size. */
export const checkMask = (mask: string, size: number): string =>
  readAttribute('mask', mask, () => {
    if (STAGES.includes(mask) || sizeOf(mask) === size) return mask;
    throw new InputError(`It has ${mask.length} characters, and this cube has ${6 * size * size} facelets.`);
  });

/** Whether a mask greys the sticker that belongs at facelet `home`. Each stage shows all that is solved by its end. */
export function isMasked(mask: string, size: number, home: number): boolean {
  if (!STAGES.includes(mask)) return mask[home] === '-';
  const [face, row, column] = [Math.floor(home / size ** 2), Math.floor(home / size) % size, home % size];
  if (!face) return mask !== 'oll';
  const outer = (index: number): boolean => !index || index === size - 1;
  if (face === 3) return mask === 'cross' && outer(row) && outer(column);
  return !row || (mask === 'cross' && outer(column));
}

export const shadesOf = (stickers: Uint16Array, size: number, mask?: string): Uint16Array =>
  stickers.map((home) => (mask && isMasked(mask, size, home) ? MASKED : home / size ** 2));
