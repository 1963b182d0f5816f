import type { Size } from '../../core/game/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Drawable } from '../pictures/decode.js';
import { LONGEST_CANVAS_SIDE, createCanvas, releaseCanvas } from './canvas.js';
import type { Display } from './display.js';
import type { Services } from '../services.js';

const FILE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** In pixels. A device that can't save this much has some other trouble. */
const MIN_EXPORT_SIDE = 1024;

interface Deps<T extends PuzzleTypes> extends Pick<Services<T>, 'state' | 'ready'> {
  readonly display: Pick<Display<T>, 'view' | 'stage' | 'theme'>;
}

const smaller = (side: number): number => (side > LONGEST_CANVAS_SIDE ? LONGEST_CANVAS_SIDE : side / 2);

/** The board as a picture file. A finished picture comes from the original, at its own size if the device can manage that. */
export async function boardFile<T extends PuzzleTypes>(
  { ready, state, display }: Deps<T>,
  type = 'image/png',
): Promise<Blob> {
  const mimeType = `image/${type
    .trim()
    .toLowerCase()
    .replace(/^image\//, '')
    .replace('jpg', 'jpeg')}`;
  if (!FILE_TYPES.includes(mimeType))
    throw new TypeError(`toBlob() can't make "${type}". Use ${FILE_TYPES.join(', ')}.`);
  await ready();
  const { view, stage, theme } = display;
  const picture = state.status === 'won' ? state.picture : undefined;
  const board = picture ?? (view && (view.toCanvas?.() ?? stage?.toCanvas()));
  if (!board) throw new Error('There is no board to save: the tag has no puzzle, or is not in a document.');

  // JPEG has no transparency.
  const behind = picture ? theme?.pictureBackground(picture) : theme?.color('background');
  const background = mimeType === 'image/jpeg' ? (behind ?? '#fff') : undefined;
  const { width, height } = board;
  const source = 'original' in board ? board.original : board;
  const longest = Math.max(width, height);
  // Phones refuse a large canvas, and say so only by making no file of it.
  for (let side = longest; side >= Math.min(longest, MIN_EXPORT_SIDE); side = smaller(side)) {
    const scale = side / longest;
    const blob = await encode(source, { width: width * scale, height: height * scale }, mimeType, background);
    if (blob) return blob;
  }
  throw new Error(`The picture can't be saved: ${width}×${height} is too large for this browser.`);
}

/** Gives nothing where the browser has no room for a canvas of this size. */
async function encode(source: Drawable, size: Size, type: string, background?: string): Promise<Blob | null> {
  let canvas: HTMLCanvasElement | undefined;
  try {
    const context = createCanvas(size.width, size.height);
    const { width, height } = (canvas = context.canvas);
    context.fillStyle = background ?? 'transparent';
    context.fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0, width, height);
    return await new Promise((done) => context.canvas.toBlob(done, type, 0.92));
  } catch (cause) {
    if ((cause as Error).name !== 'SecurityError') return null;
    throw new Error("The picture can't be saved, as it comes from another origin that doesn't allow that by CORS.", {
      cause,
    });
  } finally {
    if (canvas) releaseCanvas(canvas);
  }
}
