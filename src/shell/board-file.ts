import type { PuzzleTypes } from '../core/puzzle.js';
import type { Runtime } from './runtime.js';
import { createCanvas } from './stage/canvas.js';

const FILE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

/** The board as a picture file. A finished picture comes from the original, at its own size. */
export async function boardFile<T extends PuzzleTypes>(runtime: Runtime<T>, type = 'image/png'): Promise<Blob> {
  const mimeType = `image/${type
    .trim()
    .toLowerCase()
    .replace(/^image\//, '')
    .replace('jpg', 'jpeg')}`;
  if (!FILE_TYPES.includes(mimeType))
    throw new TypeError(`toBlob() can't make "${type}". Use ${FILE_TYPES.join(', ')}.`);
  await runtime.ready();
  const { surface, status, session } = runtime;
  const picture = status === 'won' ? session.picture : undefined;
  const board = picture ?? (surface?.view && (surface.view.toCanvas?.() ?? surface.stage.toCanvas()));
  if (!board) throw new Error('There is no board to save: the tag has no puzzle, or is not in a document.');

  const { width, height } = board;
  const context = createCanvas(width, height);
  // JPEG has no transparency.
  if (mimeType === 'image/jpeg') {
    context.fillStyle = surface?.theme.color(picture ? 'picture-background' : 'background') ?? '#fff';
    context.fillRect(0, 0, width, height);
  }
  context.drawImage('original' in board ? board.original : board, 0, 0, width, height);
  const blob = await new Promise<Blob | null>((done) => context.canvas.toBlob(done, mimeType, 0.92)).catch(
    (cause: unknown) => {
      throw new Error("The picture can't be saved, as it comes from another origin that doesn't allow that by CORS.", {
        cause,
      });
    },
  );
  if (!blob) throw new Error(`The picture can't be saved: ${width}×${height} is too large for this browser.`);
  return blob;
}
