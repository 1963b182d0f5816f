import type { Picture } from '../../../shell/pictures/decode.js';

/** The picture's file, from which a browser decodes it without holding up the page, unless that may have changed. */
async function fileOf({ file, src, original }: Picture): Promise<Blob | undefined> {
  const readable = src.startsWith(`${origin}/`) || (original as HTMLImageElement).crossOrigin === '';
  if (file || !readable) return file;
  const response = await fetch(src, { cache: 'force-cache' });
  const isUsable = response.ok && !response.redirected && !response.headers.get('cache-control')?.includes('no-store');
  return isUsable ? response.blob() : undefined;
}

export async function decode(picture: Picture): Promise<ImageBitmap> {
  const decoded = await fileOf(picture)
    .then((file) => file && createImageBitmap(file))
    .catch(() => undefined);
  if (decoded?.width === picture.width && decoded.height === picture.height) return decoded;
  decoded?.close();
  return createImageBitmap(picture.original);
}
