import { loadChunk } from '../../core/chunks.js';
import { problemOf } from '../../core/errors.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { GalleryEntry } from '../../core/terms.js';
import { adoptStyles } from '../adopt-styles.js';
import type { Host } from '../host.js';
import type { Control } from '../ui/button.js';
import { Changes } from '../stage/changes.js';
import { watchChildImage } from './child-image.js';
import { type Picture, type PictureSource, decodePicture } from './decode.js';
import type { GoalPreview, PreviewNeeds } from './goal-preview.js';
import type { PickerNeeds, PicturePicker } from './picture-picker.js';

const PREVIEW_ICON = 'M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0';

interface Needs<T extends PuzzleTypes> extends Omit<PickerNeeds, 'state'>, PreviewNeeds<T> {
  readonly imply: (name: string, value: unknown) => void;
  readonly showProgress: (fraction?: number) => void;
  /** A picture that was given up on is there after all. */
  readonly arrivedLate: () => void;
}

export interface Pictures<T extends PuzzleTypes> {
  /** Both are missing until the tag has had a use for one. */
  picker?: PicturePicker;
  goal?: GoalPreview<T>;
  controls(): Control[];
  load(source: unknown, signal?: AbortSignal): Promise<Picture>;
  loadGallery(source: unknown, signal?: AbortSignal): Promise<GalleryEntry[]>;
}

function previewControl<T extends PuzzleTypes>({ state }: Needs<T>): Control {
  const { previewing, match, covered } = state;
  const run = (): void => (previewing ? state.resume() : state.preview());
  return {
    name: 'preview',
    icon: PREVIEW_ICON,
    key: 'V',
    pressed: previewing,
    disabled: !!match?.ending || covered,
    run,
  };
}

/** The controllers of a puzzle that shows a picture. Its definition names this, so that the others don't download it. */
export function wirePictures<T extends PuzzleTypes>(host: Host, needs: Needs<T>): Pictures<T> {
  watchChildImage(host, needs.imply);
  const { state, view, waitFor, fail } = needs;
  let downloads = 0;
  const withProgress = <Result>(download: Promise<Result>): Promise<Result> => {
    downloads++;
    needs.showProgress(NaN);
    return download.finally(() => --downloads || needs.showProgress());
  };
  const loadGallery = async (source: unknown, signal?: AbortSignal): Promise<GalleryEntry[]> =>
    (await loadChunk('the gallery', () => import('./gallery-list.js'))).loadGallery(source, signal);
  const pictures: Pictures<T> = {
    controls: () => [previewControl(needs), ...(pictures.picker?.controls(!!state.terms?.picture?.file) ?? [])],
    load: (source, signal) =>
      withProgress(decodePicture(source as PictureSource, needs.text, signal, needs.arrivedLate)),
    loadGallery: (source, signal) => withProgress(loadGallery(source, signal)),
  };
  const loadTools = async (): Promise<void> => {
    const { GoalPreview, PicturePicker, styles } = await loadChunk('the preview', () => import('./picture-tools.js'));
    adoptStyles(host, styles);
    pictures.picker ??= new PicturePicker(host, needs);
    pictures.goal ??= new GoalPreview(host, needs);
    host.requestUpdate();
  };
  const wants = new Changes();
  const loadIfWanted = (): void => {
    const thumbnail = state.values.thumbnail && !!view() && !view()?.showsThumbnail;
    const wanted = [state.offers('image') && state.status !== 'loading', state.covered, state.previewing, thumbnail];
    if (wants.isNew('tools', ...wanted) && wanted.some(Boolean) && !pictures.goal)
      waitFor(loadTools().catch((error: unknown) => fail(problemOf(error, 'load'))));
  };
  host.addController({ hostUpdate: loadIfWanted });
  return pictures;
}
