import type { PuzzleTypes } from '../../core/puzzle.js';
import { CONTROLLERS, SolvableElement } from '../puzzle-element.js';
import type { PictureSource } from './decode.js';

/**
 * What the puzzles that show a picture have.
 *
 * @fires {PuzzleEvent<'puzzle-image'>} puzzle-image - A picture is in use: `{src, width, height, by}`, with its own upright size.
 * @csspart preview - The goal in grey.
 * @csspart thumbnail - The small copy of the goal.
 * @cssprop --puzzle-picture-background - What shows through a transparent picture.
 */
export abstract class PictureElement<T extends PuzzleTypes> extends SolvableElement<T> {
  /**
   * ★ The picture's URL, in which `{date}` is the daily date. The property also takes a `Blob`, an image or a canvas. A child `<img>` does as well.
   * @attr image
   */
  declare image: PictureSource | null;
  /**
   * What the picture shows, for those who can't see it.
   * @attr alt
   */
  declare alt: string | null;
  /**
   * Keeps a small copy of the goal in view.
   * @attr thumbnail
   * @default false
   */
  declare thumbnail: boolean;

  /** Shows the goal in grey, and pauses an untimed game. `resume()` ends that. */
  preview(): void {
    this[CONTROLLERS].state.preview();
  }
}
