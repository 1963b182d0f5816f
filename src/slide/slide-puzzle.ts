import type { PropertiesOf } from '../core/attributes/settings.js';
import { pictureStyles } from '../shell/pictures/pictures.styles.js';
import { PictureElement } from '../shell/pictures/picture-element.js';
import { wirePictures } from '../shell/pictures/pictures.js';
import { CONTROLLERS } from '../shell/element/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/element/definition.js';
import { moveFinder } from './engine/move-finder.js';
import type { SlideTypes } from './engine/game.js';
import { type TAG_ATTRIBUTES, slideRules } from './rules.js';
import { SlideView } from './view/view.js';

export type { SlideMove, SlideState } from './engine/game.js';
export type { SlideOptions } from './engine/options.js';

/**
 * The sliding puzzle, with numbers or a picture, on a board of any size.
 *
 * @tag slide-puzzle
 *
 * @cssprop --puzzle-tile - The numbered tiles.
 * @cssprop --puzzle-tile-text - Their numbers.
 */
export class SlidePuzzle extends PictureElement<SlideTypes> {
  /** @internal */
  static override readonly definition: PuzzleDefinition<SlideTypes> = {
    ...slideRules,
    moveFinder,
    wirePictures,
    styles: pictureStyles,
    createView: (host) => new SlideView(host),
  };

  /** The author's value, or else the default: on without a picture, and off with one. */
  get numbers(): boolean {
    const { session, settings } = this[CONTROLLERS];
    return (
      (settings.authored('numbers') as boolean | undefined) ??
      !(settings.values.image ?? settings.values.gallery ?? session.config?.ownPicture)
    );
  }
  set numbers(numbers: boolean | string | null) {
    this[CONTROLLERS].authorValues.set('numbers', numbers);
  }
}

export interface SlidePuzzle extends Omit<PropertiesOf<typeof TAG_ATTRIBUTES>, 'numbers'> {}

SlidePuzzle.define();

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
