import type { CSSResultGroup } from 'lit';
import type { Change, Match } from '../core/match.js';
import type { Puzzle, PuzzleTypes } from '../core/puzzle.js';
import type { SharedValues } from './attributes.js';
import type { Picture } from './pictures/decode.js';
import type { Pictures } from './pictures/pictures.js';
import type { Origin } from '../core/session.js';
import type { Effect } from './sound.js';
import type { Point, Rect } from './stage/geometry.js';
import type { Gesture, Press } from './stage/pointer.js';
import type { Stage } from './stage/stage.js';
import type { Theme } from './stage/theme.js';
import type { Params, Strings, Translations } from './text/translator.js';
import type { Control } from './ui/controls.js';

/** All that a puzzle supplies to become a tag. */
export interface PuzzleDefinition<T extends PuzzleTypes> extends Puzzle<T> {
  /** Its English text. `name` labels the board, `help` explains the game and `keys` lists the keys. */
  readonly strings: Strings;
  readonly translations: () => Promise<{ default: Translations }>;
  /** The names it adds to `controls`, and whether each is offered by default. */
  readonly controls: Readonly<Record<string, boolean>>;
  /** Given by the puzzles that show a picture. */
  readonly pictures?: typeof Pictures;
  readonly styles?: CSSResultGroup;
  /** A view is made for each match, and again whenever the tag comes back into a document. */
  createView(host: ViewHost<T>): View<T>;
}

/** What a view may see and do. */
export interface ViewHost<T extends PuzzleTypes> {
  /** The tag, for a puzzle whose element and view share something of their own. */
  readonly element: HTMLElement;
  /** To read. Moves go through `play`. */
  readonly match: Match<T>;
  /** How the match came about, and `restored` where the view is made for one that was already on show. */
  readonly origin: Origin;
  /** The attributes as they are now, with the player's choices. The rules of the match are in `match.deal`. */
  readonly values: T['values'] & SharedValues;
  readonly picture?: Picture;
  readonly stage: Stage;
  readonly theme: Theme;
  /** Whether the player may move now. */
  readonly playable: boolean;
  /** Plays a move as the player. The view's `stepped` has been called when it returns true. */
  play(move: T['move']): boolean;
  /** Keeps the player's choice for an attribute that is no rule. `layout` follows. */
  choose(name: string, value: unknown): void;
  offers(control: string): boolean;
  readonly text: (key: string, params?: Params) => string;
  announce(text: string): void;
  sound(effect: Effect): void;
  /** Shows how far long work has come, from 0 to 1, or with nothing hides the bar. */
  progress(fraction?: number): void;
  /** A button like those of the toolbar. */
  button(control: Control): unknown;
  /** The board as a file. */
  toBlob(type?: string): Promise<Blob>;
  /** Renders the controls and the view's templates again. */
  refresh(): void;
}

/** Draws a match and turns input into moves. It may lag behind the state, but never holds it up. */
export interface View<T extends PuzzleTypes> {
  /** Resolves once it takes input, also where no frame is ever drawn. Never rejects. */
  readonly ready?: Promise<void>;
  /** How many times as fast as usual it shows moves. The solver keeps pace. */
  readonly speed?: number;
  /** Called first, and again when the stage's size or pixel ratio, the theme or an attribute may have changed. */
  layout(): void;
  /** The board changed by one step, or, with nothing given, in any way at all. Must be cheap: steps come in bursts. */
  stepped(change?: Change<T>): void;
  /** A sentence for screen readers about a step that has just been played. */
  describe(step: T['step']): string;
  /** Shows a move until the next step, and returns a sentence that tells it. */
  hint(move: T['move']): string;
  /** Where a part of the board is at rest, in stage coordinates. */
  locate(what: unknown): Rect | undefined;
  /** Called for each pointer that goes down. With no gesture, the page keeps the pointer. */
  press(press: Press): Gesture | undefined;
  /** Returns whether it used the key. Space and Enter come only while no button has the focus. */
  key(event: KeyboardEvent): boolean;
  keyUp?(event: KeyboardEvent): void;
  /** The CSS cursor for a mouse at `point`, with no button down. */
  hover?(point: Point): string | undefined;
  /** Returns whether it used the wheel. The plain wheel belongs to the page. */
  wheel?(point: Point, event: WheelEvent): boolean;
  /** The effect for a step, if not the usual one. */
  soundOf?(step: T['step']): Effect;
  /** More controls for the toolbar and its menu. */
  controls?(): Control[];
  /** What lies over the board. */
  renderOver?(): unknown;
  /** What stands in a row under the board. */
  renderBelow?(): unknown;
  /** What screen readers get in place of the canvas. */
  renderAccessible?(): unknown;
  /** The goal, for the preview and the thumbnail, where that is not simply the picture. */
  goal?(): HTMLCanvasElement | undefined;
  /** What `toBlob` saves of a game without a finished picture file, where that is not what the stage shows. */
  toCanvas?(): HTMLCanvasElement | undefined;
  /** Frees what it made itself. Its layers and animations are removed for it. */
  destroy?(): void;
}
