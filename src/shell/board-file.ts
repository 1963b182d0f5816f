import type { PuzzleTypes } from '../core/puzzle.js';
import type { PlayState } from './controllers/play-state.js';
import { createCanvas } from './stage/canvas.js';
import type { Display } from './stage/display.js';

const FILE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

interface Needs<T extends PuzzleTypes> {
  readonly ready: () => Promise<void>;
  readonly state: Pick<PlayState<T>, 'status' | 'picture'>;
  readonly display: Pick<Display<T>, 'view' | 'stage' | 'theme'>;
}

/** The board as a picture file. A finished picture comes from the original, at its own size. */
export async function boardFile<T extends PuzzleTypes>(
  { ready, state, display }: Needs<T>,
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

  const { width, height } = board;
  const context = createCanvas(width, height);
  // JPEG has no transparency.
  if (mimeType === 'image/jpeg') {
    context.fillStyle = theme?.color(picture ? 'picture-background' : 'background') ?? '#fff';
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
