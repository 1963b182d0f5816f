import { guard } from 'lit/directives/guard.js';
import { Lazy } from '../../core/util/lazy.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { ListedPicture } from '../../core/session/config.js';
import { type Host, warn } from '../host.js';
import type { Control } from '../ui/button.js';
import { captionText, watchChildImages } from './child-image.js';
import { absolute, fileFor, filesOf } from './image-address.js';
import { imageStyleOf } from './image-style.js';
import { type Picture, type PictureSource, decodePicture } from './decode.js';
import { GoalPreview, type PreviewDeps } from './goal-preview.js';
import { type PickerDeps, PicturePicker } from './picture-picker.js';

const PREVIEW_ICON = 'M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0';

const galleryList = new Lazy('the gallery', () => import('./gallery-list.js'));

interface Deps<T extends PuzzleTypes> extends Omit<PickerDeps, 'state'>, PreviewDeps<T> {
  readonly zoom?: number;
  readonly imply: (name: string, value: unknown) => void;
  readonly showProgress: (fraction?: number) => void;
  /** A picture that was given up on is there after all. */
  readonly arrivedLate: () => void;
}

export interface Pictures<T extends PuzzleTypes> {
  readonly picker: PicturePicker;
  readonly goal: GoalPreview<T>;
  /** An address made absolute, and then the other files that a child has for its picture. */
  addressesOf(address: string): string[];
  controls(): Control[];
  load(source: unknown, signal?: AbortSignal): Promise<Picture>;
  loadGallery(source: unknown, isSeries: boolean, signal?: AbortSignal): Promise<ListedPicture[]>;
  /** A copy of the markup that the caption in play was read from, if there is any. */
  renderCaption(): unknown;
}

function previewControl<T extends PuzzleTypes>({ state }: Deps<T>): Control {
  const { previewing, match, covered } = state;
  const run = (): void => (previewing ? state.resume() : state.preview());
  const disabled = !!match?.ending || covered;
  return { name: 'preview', icon: PREVIEW_ICON, key: 'V', pressed: previewing, disabled, run };
}

/** The controllers of a puzzle that shows a picture. Its definition names this, so that the others don't download it. */
export function wirePictures<T extends PuzzleTypes>(host: Host, deps: Deps<T>): Pictures<T> {
  const childrenWith = watchChildImages(host, deps.imply);
  const picker = new PicturePicker(host, deps);
  let downloads = 0;
  const withProgress = <Result>(download: Promise<Result>): Promise<Result> => {
    downloads++;
    deps.showProgress(NaN);
    return download.finally(() => --downloads || deps.showProgress());
  };
  return {
    picker,
    goal: new GoalPreview(host, deps),
    controls: () => [previewControl(deps), ...picker.controls(!!deps.state.config?.ownPicture?.file)],
    addressesOf(address) {
      const image = childrenWith(address).at(0)?.image;
      return [...new Set([absolute(address), ...(image ? filesOf(image) : [])])];
    },
    load(source, signal) {
      const image = childrenWith(source).at(0)?.image;
      const options = { signal, arrivedLate: deps.arrivedLate, style: () => imageStyleOf(image, host) };
      return withProgress(
        decodePicture(image ? fileFor(image, deps.zoom) : (source as PictureSource), deps.text, options),
      );
    },
    loadGallery: (source, isSeries, signal) =>
      withProgress(
        galleryList
          .load()
          .then(({ loadGallery }) => loadGallery(source, { isSeries, signal, warn: (message) => warn(host, message) })),
      ),
    renderCaption() {
      const captions = childrenWith(deps.state.config?.authorsPicture?.source).flatMap(({ caption }) => caption ?? []);
      const markup = captions.find((one) => captionText(one) === deps.state.caption);
      if (!markup?.firstElementChild) return undefined;
      return guard([markup.innerHTML], () => [...markup.cloneNode(true).childNodes]);
    },
  };
}
