import type { CSSResultGroup } from 'lit';
import type { Puzzle, PuzzleTypes } from '../core/puzzle.js';
import type { Host } from './host.js';
import type { OnlineNeeds, Rooms } from './online/types.js';
import type { wirePictures } from './pictures/pictures.js';
import type { Strings, Translations } from './text/phrases.js';
import type { View, ViewHost } from './view.js';

/** All that a puzzle supplies to become a tag. */
export interface PuzzleDefinition<T extends PuzzleTypes> extends Puzzle<T> {
  /** Its English text. `name` labels the board, `help` explains the game and `keys` lists the keys. */
  readonly strings: Strings;
  readonly translations: () => Promise<{ default: Translations }>;
  /** The names it adds to `controls`, and whether each is offered by default. */
  readonly controls: Readonly<Record<string, boolean>>;
  /** Given by the puzzles that show a picture. */
  readonly wirePictures?: typeof wirePictures;
  /** Given by the puzzles that can be played together. */
  readonly wireRooms?: (host: Host, needs: OnlineNeeds<T>) => Rooms;
  /** Options in which games may differ and still be ranked together. */
  readonly unranked?: readonly string[];
  /** What the start screen shows of a puzzle that has no picture: SVG on a square of 100. */
  readonly emblem?: () => Promise<{ emblem: unknown }>;
  readonly styles?: CSSResultGroup;
  /** A view is made for each match, and again whenever the tag comes back into a document. */
  createView(host: ViewHost<T>): View<T>;
}
