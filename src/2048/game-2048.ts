import { PuzzleElement, CONTROLLERS } from '../shell/puzzle-element.js';
import type { PuzzleDefinition } from '../shell/definition.js';
import { moveFinder } from './engine/move-finder.js';
import { ATTRIBUTES, resolve } from './engine/attributes.js';
import { type Types2048, game2048 } from './engine/game.js';
import { ENGLISH } from './text/english.js';
import { styles } from './view/styles.js';
import { View2048 } from './view/view.js';

/**
 * 2048, on a board of any size.
 *
 * @tag game-2048
 *
 * @csspart arrows - The four arrow buttons.
 * @csspart legend - The row that shows the order of `tile-images`.
 * @csspart gain - The points that float up from a merge.
 *
 * @cssprop --puzzle-tile - The tile 2, unless it has a colour of its own.
 * @cssprop --puzzle-tile-text - The text on that colour.
 * @cssprop --puzzle-tile-2 - The tile 2. Every value has such a property: `--puzzle-tile-4`, `--puzzle-tile-2048`.
 * @cssprop --puzzle-tile-2-text - Its text, and likewise for every value. Without it, black or white, to suit the tile.
 */
export class Game2048 extends PuzzleElement<Types2048> {
  /** @internal */
  static override readonly definition: PuzzleDefinition<Types2048> = {
    game: game2048,
    attributes: ATTRIBUTES,
    sizedBy: ['size', 'position'],
    fixedBy: ['position'],
    resolve,
    moveFinder,
    strings: ENGLISH,
    translations: () => import('./text/translations.js'),
    controls: { arrows: false },
    styles,
    emblem: () => import('./view/emblem.js'),
    createView: (host) => new View2048(host),
  };

  /**
   * ★ The board: `4`, or columns by rows such as `5x4`, from 2 to 16 a side.
   * @attr size
   */
  declare size: number | string | null;
  /**
   * ★ The tile that wins: a power of two, or `none`.
   * @attr target
   */
  declare target: number | string | null;
  /**
   * ★ The tiles to start from, such as `2 2 0/0 0 0/0 4 0`. It sets the size too.
   * @attr position
   */
  declare position: string | null;
  /**
   * Words for the tiles 2, 4, 8 and on, such as `Egg, Chick, Hen`. With `tile-images` they name the pictures.
   * @attr tile-labels
   */
  declare tileLabels: string | readonly string[] | null;
  /**
   * The URLs of pictures for the tiles 2, 4, 8 and on, parted by commas or lines.
   * @attr tile-images
   */
  declare tileImages: string | readonly string[] | null;
  /**
   * Keeps the value in a corner of each tile that has a picture.
   * @attr numbers
   * @default true
   */
  declare numbers: boolean;

  /** The points of this game. */
  get score(): number {
    return this[CONTROLLERS].state.match?.score ?? 0;
  }

  /** The highest score on a board like this one. */
  get best(): number {
    return this[CONTROLLERS].scores.best;
  }

  /** Goes on after a win. Returns whether it did. */
  keepPlaying(): boolean {
    return !!this[CONTROLLERS].state.match?.keepPlaying();
  }
}

Game2048.define();

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
