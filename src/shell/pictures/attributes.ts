import { InputError } from '../../core/errors.js';
import { rule, setting } from '../../core/settings.js';
import { readSwitch, readText, wholeNumber } from '../../core/values.js';
import type { PictureSource } from './decode.js';

function readPicture(value: unknown): PictureSource {
  if (typeof value === 'string' || value instanceof URL) return readText(value);
  const kinds = [Blob, HTMLImageElement, HTMLCanvasElement, ImageBitmap, globalThis.OffscreenCanvas];
  if (kinds.some((kind) => kind && value instanceof kind)) return value as PictureSource;
  throw new InputError('Give a URL, a Blob, an image or a canvas.');
}

/** To spread into the attributes of a puzzle that shows a picture. */
export const PICTURE_ATTRIBUTES = {
  image: rule(readPicture),
  gallery: rule((value) => (Array.isArray(value) ? structuredClone(value as unknown[]) : readText(value))),
  pick: rule(wholeNumber(1, 1e6)),
  alt: setting(readText),
  thumbnail: setting(readSwitch, false),
};
