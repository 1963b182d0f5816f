import type { PuzzleTypes } from '../../core/puzzle.js';
import { CONTROLLERS, SolvableElement } from '../puzzle-element.js';
import type { PictureSource } from './decode.js';

/**
 * What the puzzles that show a picture have.
 *
 * @fires {PuzzleEvent<'puzzle-image'>} puzzle-image - A picture is in use: `{src, width, height, by}`, with its own upright size.
 * @slot gallery - An `<img>`, or a `<figure>` with one, as a picture of the gallery. It may have `data-heading`, `data-date` and `data-thumbnail`.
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
   * ★ The URL of a JSON list of `{image, alt, heading, caption, thumbnail, date}`. The property also takes the array. Children with `slot="gallery"` do as well.
   * @attr gallery
   */
  declare gallery: string | readonly (string | object)[] | null;
  /**
   * ★ Which picture of the gallery, from 1.
   * @attr pick
   */
  declare pick: number | string | null;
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
