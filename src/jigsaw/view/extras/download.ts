import { fileName } from '../../../shell/pictures/decode.js';
import type { ViewHost } from '../../../shell/view.js';
import type { JigsawTypes } from '../../engine/game.js';

const EXTENSIONS: Record<string, string> = { 'image/jpeg': 'jpg', 'image/webp': 'webp', 'image/png': 'png' };

/** Saves the finished picture under the name of its source, and in its format where a browser can write that. */
export async function downloadPicture({
  picture,
  toBlob,
}: Pick<ViewHost<JigsawTypes>, 'picture' | 'toBlob'>): Promise<void> {
  const source = picture?.src ?? '';
  const name = /^(data|blob):/.test(source) ? '' : fileName(source);
  const format = /[./](jpe?g|webp)$/i.exec(picture?.file?.type || name)?.[1] ?? 'png';
  const blob = await toBlob(format);
  const download = `${name.replace(/\.\w+$/, '') || 'jigsaw'}.${EXTENSIONS[blob.type]}`;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
