import type { PuzzleTypes } from '../../core/puzzle.js';
import type { GalleryEntry } from '../../core/terms.js';
import { loadChunk } from '../../core/chunks.js';
import type { Host } from '../host.js';
import { watchChildImage } from './child-image.js';
import { type Picture, type PictureSource, decodePicture } from './decode.js';
import { GoalPreview, type PreviewNeeds } from './goal-preview.js';
import { type PickerNeeds, PicturePicker } from './picture-picker.js';

interface Needs<T extends PuzzleTypes> extends Omit<PickerNeeds, 'state'>, PreviewNeeds<T> {
  readonly imply: (name: string, value: unknown) => void;
  readonly showProgress: (fraction?: number) => void;
  /** A picture that was given up on is there after all. */
  readonly arrivedLate: () => void;
}

export interface Pictures<T extends PuzzleTypes> {
  readonly picker: PicturePicker;
  readonly goal: GoalPreview<T>;
  load(source: unknown, signal?: AbortSignal): Promise<Picture>;
  loadGallery(source: unknown, signal?: AbortSignal): Promise<GalleryEntry[]>;
}

/** The controllers of a puzzle that shows a picture. Its definition names this, so that the others don't download it. */
export function wirePictures<T extends PuzzleTypes>(host: Host, needs: Needs<T>): Pictures<T> {
  watchChildImage(host, needs.imply);
  let downloads = 0;
  const withProgress = <Result>(download: Promise<Result>): Promise<Result> => {
    downloads++;
    needs.showProgress(NaN);
    return download.finally(() => --downloads || needs.showProgress());
  };
  const loadGallery = async (source: unknown, signal?: AbortSignal): Promise<GalleryEntry[]> =>
    (await loadChunk('the gallery', () => import('./gallery-list.js'))).loadGallery(source, signal);
  return {
    picker: new PicturePicker(host, needs),
    goal: new GoalPreview(host, needs),
    load: (source, signal) =>
      withProgress(decodePicture(source as PictureSource, needs.text, signal, needs.arrivedLate)),
    loadGallery: (source, signal) => withProgress(loadGallery(source, signal)),
  };
}
