import type { PictureInfo } from '../../core/session/config.js';
import { HASHED } from '../../core/session/picture-id.js';
import { PictureError } from '../../core/util/errors.js';
import type { Size } from '../../core/game/game.js';
import { digest } from '../../core/game/random.js';
import { LONGEST_CANVAS_SIDE, createCanvas } from '../stage/canvas.js';
import type { Translator } from '../text/translator.js';
import { isLostOnWhite } from './background.js';
import { diagnose } from './diagnose.js';
import { Stalled, fetchImage } from './download.js';
import type { ImageStyle } from './image-style.js';

export type Drawable = HTMLImageElement | HTMLCanvasElement | ImageBitmap | OffscreenCanvas;
export type PictureSource = string | Blob | Drawable;

/** A picture ready to draw. `width` and `height` are its own, upright. */
export interface Picture extends PictureInfo, Pick<ImageStyle, 'focalPoint' | 'contained'> {
  /** Its URL or file name, if it has either. */
  readonly src: string;
  /** An upright copy to draw from, of the same proportions but not the same size. It may be partly transparent. */
  readonly bitmap: HTMLCanvasElement;
  /** For drawing at full resolution, which is slow. */
  readonly original: Drawable;
  readonly file?: Blob;
  readonly needsDarkBackground: boolean;
}

const MAX_PIXELS = 256e6;
const MAX_BITMAP_PIXELS = 6e6;
/** A small picture is drawn larger, as it may be an SVG that stays sharp. */
const SMALL_SIDE = 800;
const ENLARGED_SIDE = 1600;

/** The last part of a URL's path, as the author would know it. */
export function fileName(src: string): string {
  if (/^(data|blob):/.test(src)) return `${src.slice(0, 24)}…`;
  const name =
    src
      .replace(/[?#].*/, '')
      .split('/')
      .findLast(Boolean) ?? src;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function sizeOf(drawable: Drawable): Size {
  if (!(drawable instanceof HTMLImageElement)) return drawable;
  const { naturalWidth: width, naturalHeight: height } = drawable;
  if (width && height && !(width === 300 && height === 150)) return { width, height };
  // For an SVG without a size some browsers report nothing, or a default. Layout knows its proportions.
  drawable.style.cssText = 'all:initial;position:fixed;visibility:hidden;width:3000px';
  document.documentElement.append(drawable);
  const size = { width: 300, height: Math.round(drawable.offsetHeight / 10) || 150 };
  drawable.remove();
  return size;
}

function uprightCopy(original: Drawable, { width, height }: Size, pixelated = false): HTMLCanvasElement {
  const longest = Math.max(width, height);
  const largest = Math.min(1, LONGEST_CANVAS_SIDE / longest, Math.sqrt(MAX_BITMAP_PIXELS / (width * height)));
  const scale = longest < SMALL_SIDE ? ENLARGED_SIDE / longest : largest;
  const context = createCanvas(width * scale, height * scale);
  const draw = (): void => {
    context.imageSmoothingEnabled = !pixelated || scale < 1;
    context.drawImage(original, 0, 0, context.canvas.width, context.canvas.height);
  };
  context.canvas.addEventListener('contextrestored', draw);
  draw();
  return context.canvas;
}

/** A name for a canvas. One that may not be read goes by its size. */
function contentOf(bitmap: HTMLCanvasElement): string {
  const sample = createCanvas(32, 32);
  sample.drawImage(bitmap, 0, 0, 32, 32);
  try {
    return sample.canvas.toDataURL();
  } catch {
    return `${bitmap.width}x${bitmap.height}`;
  }
}

interface DecodeOptions {
  readonly signal?: AbortSignal;
  readonly arrivedLate?: () => void;
  /** Asked once the file is there, when the page's style sheets are too. */
  readonly style?: () => ImageStyle;
}

/** Loads and decodes a picture, once. Rejects with a message that names it and the likely cause. */
export async function decodePicture(
  source: PictureSource,
  text: Translator['text'],
  { signal, arrivedLate, style }: DecodeOptions = {},
): Promise<Picture> {
  if (source instanceof HTMLImageElement) source = source.currentSrc || source.src;
  if (typeof source === 'string' && URL.canParse?.(source, document.baseURI) !== false)
    source = new URL(source, document.baseURI).href;
  const file = source instanceof Blob ? source : undefined;
  const src = typeof source === 'string' ? source : ((file as File | undefined)?.name ?? '');
  const name = file ? src || file.type || 'Blob' : fileName(src) || 'canvas';
  const refusal = (key: string) =>
    new PictureError(
      text(key, { name }),
      key === 'pictureStalled' || (key === 'pictureUnreachable' && (!navigator.onLine || src.startsWith(`${origin}/`))),
    );

  let original = source as Drawable;
  if (typeof source === 'string' || source instanceof Blob) {
    const url = file ? URL.createObjectURL(file) : src;
    try {
      original = await fetchImage(url, signal, arrivedLate);
    } catch (error) {
      if (error instanceof Stalled) throw refusal('pictureStalled');
      // A strict page forbids blob URLs, but not this.
      const bitmap = file && (await createImageBitmap(file).catch(() => undefined));
      signal?.throwIfAborted();
      if (!bitmap) throw refusal(await diagnose(source, name));
      original = bitmap;
    } finally {
      if (file) URL.revokeObjectURL(url);
    }
  }
  const { width, height } = sizeOf(original);
  if (width * height > MAX_PIXELS) throw refusal('pictureHuge');
  if (!width || !height) throw refusal('pictureBroken');

  const { pixelated, ...crop } = style?.() ?? {};
  const bitmap = uprightCopy(original, { width, height }, pixelated);
  if (pixelated && bitmap.width > width) original = bitmap;
  const addressed = typeof source === 'string' && !/^(data|blob):/.test(src);
  const content = file ? new Uint8Array(await file.arrayBuffer()) : src || contentOf(bitmap);
  // A JPEG has no transparency, and reading pixels back is slow.
  const needsDarkBackground = !/\.jpe?g$/i.test(name) && isLostOnWhite(bitmap);
  return {
    name: addressed ? src : HASHED + digest(content),
    ...{ src, width, height, bitmap, original, file, needsDarkBackground, ...crop },
  };
}
