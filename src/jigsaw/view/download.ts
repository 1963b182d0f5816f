import { fileName } from '../../shell/pictures/decode.js';
import { saveFile } from '../../shell/ui/save-file.js';
import type { ViewHost } from '../../shell/stage/view.js';
import type { JigsawTypes } from '../engine/game.js';

const EXTENSIONS: Record<string, string> = { 'image/jpeg': 'jpg', 'image/webp': 'webp', 'image/png': 'png' };

/** Saves the finished picture under the name of its source, and in its format where a browser can write that. */
export async function downloadPicture({
  picture,
  toBlob,
}: Pick<ViewHost<JigsawTypes>, 'picture' | 'toBlob'>): Promise<void> {
  const source = picture?.src ?? '';
  const name = /^(data|blob):/.test(source)
    ? ''
    : source === (picture?.file as File | undefined)?.name
      ? source
      : fileName(source);
  const format = /[./](jpe?g|webp)$/i.exec(picture?.file?.type || name)?.[1] ?? 'png';
  const blob = await toBlob(format);
  saveFile(blob, `${name.replace(/\.\w+$/, '') || 'jigsaw'}.${EXTENSIONS[blob.type]}`);
}
