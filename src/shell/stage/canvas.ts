/** Older iOS refuses a canvas with a longer side. */
export const LONGEST_CANVAS_SIDE = 4096;

/** A new canvas of at least one pixel, as its context. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Frees the pixels now. Safari counts them against the page until the canvas is collected. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

const FILE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];

/** Encodes a canvas. JPEG has no transparency, so there it gets the `background`. */
export async function encode(canvas: HTMLCanvasElement, type: string, background: string): Promise<Blob> {
  const mimeType = `image/${type
    .trim()
    .toLowerCase()
    .replace(/^image\//, '')
    .replace('jpg', 'jpeg')}`;
  if (!FILE_TYPES.includes(mimeType))
    throw new TypeError(`toBlob() can't make "${type}". Use ${FILE_TYPES.join(', ')}.`);
  let source = canvas;
  if (mimeType === 'image/jpeg') {
    const flat = createCanvas(canvas.width, canvas.height);
    flat.fillStyle = background;
    flat.fillRect(0, 0, canvas.width, canvas.height);
    flat.drawImage(canvas, 0, 0);
    source = flat.canvas;
  }
  const blob = await new Promise<Blob | null>((done) => source.toBlob(done, mimeType, 0.92)).catch((cause: unknown) => {
    throw new Error("The picture can't be saved, as it comes from another origin that doesn't allow that by CORS.", {
      cause,
    });
  });
  if (!blob)
    throw new Error(`The picture can't be saved: ${canvas.width}×${canvas.height} is too large for this browser.`);
  return blob;
}
