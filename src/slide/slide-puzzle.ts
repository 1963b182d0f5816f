import { PictureElement } from '../shell/pictures/picture-element.js';
import { PICTURE_ATTRIBUTES } from '../shell/pictures/attributes.js';
import { wirePictures } from '../shell/pictures/pictures.js';
import { CONTROLLERS } from '../shell/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/definition.js';
import { moveFinder } from './engine/move-finder.js';
import { ATTRIBUTES, resolve } from './engine/attributes.js';
import { type SlideTypes, slideGame } from './engine/game.js';
import { ENGLISH } from './text/english.js';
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
    game: slideGame,
    attributes: { ...ATTRIBUTES, ...PICTURE_ATTRIBUTES },
    sizedBy: ['size', 'position', 'tileLabels'],
    fixedBy: ['position'],
    resolve,
    moveFinder,
    strings: ENGLISH,
    translations: () => import('./text/translations.js'),
    controls: { numbers: true },
    wirePictures,
    createView: (host) => new SlideView(host),
  };

  /**
   * ★ The board: `4`, or columns by rows such as `4x3`, from 2 to 32 a side.
   * @attr size
   */
  declare size: number | string | null;
  /**
   * ★ The tiles to start from, such as `1 2 3/4 5 6/7 0 8`, with 0 or `_` for the gap. It sets the size too.
   * @attr position
   */
  declare position: string | null;
  /**
   * ★ `full`, or a number of moves from solved, such as `6` for small children.
   * @attr shuffle
   * @default full
   */
  declare shuffle: number | string;
  /**
   * ★ The tiles' words in solved order, parted by commas. Tiles with equal labels can stand in for each other.
   * @attr tile-labels
   */
  declare tileLabels: string | readonly string[] | null;
  /**
   * Marks in the gap for the moves that there are.
   * @attr arrows
   * @default true
   */
  declare arrows: boolean;
  /**
   * How the picture meets the board: `cover` crops it, `contain` shows it whole on tiles of its own shape, and `fill` stretches it.
   * @attr fit
   * @default cover
   */
  declare fit: 'cover' | 'contain' | 'fill';

  /**
   * Numbers over the picture, where they are off by default. Without a picture the tiles are always numbered.
   * @attr numbers
   */
  get numbers(): boolean {
    const { session, settings } = this[CONTROLLERS];
    return (
      (settings.authored('numbers') as boolean | undefined) ??
      !(settings.values.image ?? settings.values.gallery ?? session.terms?.picture)
    );
  }
  set numbers(numbers: boolean | string | null) {
    this[CONTROLLERS].authorValues.set('numbers', numbers);
  }
}

SlidePuzzle.define();

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
