import type { CSSResultGroup } from 'lit';
import type { Solution } from '../../core/solving/planner.js';
import type { Problem } from '../../core/util/errors.js';
import type { Status } from '../../core/game/game.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { type RecordOf, toRecord } from '../../core/records/record.js';
import type { Statistics } from '../../core/session/results.js';
import { type AttributeTable, type PropertiesOf, attributeName } from '../../core/attributes/settings.js';
import { type SHARED_ATTRIBUTES, attributesOf } from './attributes.js';
import { BaseElement } from './base-element.js';
import { adoptEarlyProperties, define, defineProperties } from './define.js';
import type { PuzzleDefinition } from './definition.js';
import { SCORE_BOOK, type ScoreBook } from '../storage/score-book.js';
import type { Strings } from '../../locales/types.js';
import { frameStyles } from '../ui/frame.styles.js';
import { panelStyles } from '../ui/panels.styles.js';
import type { Controllers } from '../wiring/controllers.js';
import { wire } from '../wiring/wire.js';

/** The key of a tag's controllers, for the puzzles' own classes. It is not exported from the package. */
export const CONTROLLERS = Symbol();

type AnyDefinition = Pick<PuzzleDefinition<PuzzleTypes>, 'attributes' | 'controls' | 'styles'> & {
  game: { name: string };
};

const tables = new WeakMap<object, AttributeTable>();

function attributeTableOf(definition: AnyDefinition): AttributeTable {
  if (!tables.has(definition)) tables.set(definition, attributesOf(definition));
  return tables.get(definition)!;
}

/** Frameworks hand a bare attribute to its property as empty text. */
const isPresent = (value: unknown): boolean => value === '' || Boolean(value);

/**
 * What every puzzle tag has. A puzzle extends it, and gives its `definition`.
 *
 * @fires {PuzzleEvent<'puzzle-ready'>} puzzle-ready - After each deal or restore: `{seed, difficulty, restored}`, with `date` and `pick` where they apply.
 * @fires {PuzzleEvent<'puzzle-start'>} puzzle-start - The clock has started.
 * @fires {PuzzleEvent<'puzzle-change'>} puzzle-change - One of `{status, moves, elapsed, score, progress}` has changed, the clock by whole seconds.
 * @fires {PuzzleEvent<'puzzle-move'>} puzzle-move - `{move, moves, by}`. For undo and redo, `move` is `'undo'` or `'redo'`.
 * @fires {PuzzleEvent<'puzzle-complete'>} puzzle-complete - Once per game won: `{moves, elapsed, score, seed, difficulty, assisted, record}`, with `date` and `pick` where they apply.
 * @fires {PuzzleEvent<'puzzle-lost'>} puzzle-lost - `{reason, moves, elapsed, score}`, where `reason` is `stuck`, `time` or `moves`.
 * @fires {PuzzleEvent<'puzzle-difficulty'>} puzzle-difficulty - The difficulty has changed: `{difficulty, by}`.
 * @fires {PuzzleEvent<'puzzle-hint'>} puzzle-hint - A hint is on show: `{move}`.
 * @fires {PuzzleEvent<'puzzle-share'>} puzzle-share - The player has pressed Share: `{text, url}`.
 * @fires {PuzzleEvent<'puzzle-pause'>} puzzle-pause - `{elapsed}`.
 * @fires {PuzzleEvent<'puzzle-resume'>} puzzle-resume - `{elapsed}`.
 * @fires {PuzzleEvent<'puzzle-error'>} puzzle-error - `{code, message}`, where `code` is `attribute`, `image`, `record`, `storage`, `load` or `server`.
 *
 * @slot start - Replaces the date and the heading on the start screen.
 * @slot caption - Replaces `caption`, with markup such as a link.
 * @slot won - Replaces the message after a win. Mark it `hidden`, so that it stays unseen until then.
 * @slot lost - Replaces the message after a loss.
 *
 * @csspart frame - The card round everything.
 * @csspart toolbar - The row of counters and buttons.
 * @csspart counter - Each counter.
 * @csspart button - Each button.
 * @csspart board - The playing area.
 * @csspart cover - What hides the board before the start and in a pause.
 * @csspart message - The card that tells of a win or a loss.
 * @csspart start - The start screen.
 * @csspart heading - Its heading.
 * @csspart caption - The picture's title and caption.
 * @csspart logo - The picture of `logo`.
 * @csspart link - The button of `won-link`, or of a reward.
 * @csspart reward - What a published puzzle gives its winners.
 * @csspart note - The row that offers another game, or says that games aren't being saved.
 * @csspart error - An error on show.
 * @csspart panel - The menu and the dialogs.
 *
 * @cssprop --puzzle-background - The card.
 * @cssprop --puzzle-text - Text and icons.
 * @cssprop --puzzle-muted - Labels.
 * @cssprop --puzzle-accent - The main button, the focus ring and hints.
 * @cssprop --puzzle-accent-text - Text on the accent colour.
 * @cssprop --puzzle-board - The board or table.
 * @cssprop --puzzle-cell - Empty places on the board.
 * @cssprop --puzzle-radius - How round the corners are.
 * @cssprop --puzzle-font - The font family.
 */
export abstract class PuzzleElement<T extends PuzzleTypes> extends BaseElement {
  /** @internal */
  static readonly formAssociated = true;
  /** @internal */
  declare static readonly definition: AnyDefinition;

  /** Registers this puzzle under a name of your choice. A name that is taken is left alone. */
  static define(name: string = this.definition.game.name): void {
    define(name, this as unknown as CustomElementConstructor);
  }

  /** @internal */
  static override get styles(): CSSResultGroup {
    return [frameStyles, panelStyles, this.definition?.styles ?? []];
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const names = defineProperties(
      this.prototype as PuzzleElement<PuzzleTypes>,
      attributeTableOf(this.definition),
      (puzzle) => puzzle[CONTROLLERS].settings,
      (puzzle, name, value) => puzzle[CONTROLLERS].authorValues.set(name, value),
    );
    return [...super.observedAttributes, ...names, 'required'];
  }

  /** @internal */
  readonly [CONTROLLERS]: Controllers<T>;

  constructor() {
    super();
    const definition = (this.constructor as typeof PuzzleElement).definition as unknown as PuzzleDefinition<T>;
    this[CONTROLLERS] = wire(this, definition, attributeTableOf(definition), () => {
      if (this.renderRoot) this.performUpdate();
    });
  }

  /** @internal */
  get [SCORE_BOOK](): ScoreBook<T> {
    return this[CONTROLLERS].scores;
  }

  /**
   * The name of the form field, whose value is the record as JSON.
   * @attr name
   * @label Name in a form
   * @help The form sends the game under this name.
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    this.setAttribute('name', name);
  }

  /**
   * Holds the form until the puzzle is won.
   * @attr required
   * @label The form can't be sent before the win
   */
  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(required: boolean) {
    this.toggleAttribute('required', isPresent(required));
  }

  /**
   * Takes no input from the player, and is left out of the form.
   * @attr disabled
   * @label Show it, but don't let anybody play
   */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', isPresent(disabled));
  }

  /** Your own wording for any text, by its key. */
  get strings(): Strings | null {
    return this[CONTROLLERS].translator.overrides ?? null;
  }
  set strings(strings: Strings | null) {
    this[CONTROLLERS].translator.overrides = strings;
    this[CONTROLLERS].form.validate();
    this.requestUpdate();
  }

  /** Resolves once all changes so far are in effect and the puzzle takes input, or its status is `error`. */
  get ready(): Promise<void> {
    return this[CONTROLLERS].ready();
  }

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost` or `error`. */
  get status(): Status {
    return this[CONTROLLERS].state.status;
  }

  /** The move count. */
  get moves(): number {
    return this[CONTROLLERS].state.match?.moves ?? 0;
  }

  /** Whether the game has been won. */
  get completed(): boolean {
    return !!this[CONTROLLERS].state.match?.completed;
  }

  /** From 0 to 1, and 1 only at a win. */
  get progress(): number {
    return this[CONTROLLERS].state.match?.progress ?? 0;
  }

  /** Milliseconds of play, without pauses and hidden tabs. */
  get elapsed(): number {
    return this[CONTROLLERS].state.match?.elapsed ?? 0;
  }

  /** The `{code, message}` of the error on show, or `null`. */
  get error(): Problem | null {
    const { session, notices } = this[CONTROLLERS];
    const problem = session.problem ?? notices.shown;
    return problem ? { code: problem.code, message: problem.message } : null;
  }

  /** A frozen snapshot of the board, the same object until something changes. `null` before the first deal. */
  get state(): Readonly<T['state']> | null {
    return this[CONTROLLERS].state.match?.history.state ?? null;
  }

  /** Whether `undo()` would do anything. */
  get canUndo(): boolean {
    return !this[CONTROLLERS].state.covered && !!this[CONTROLLERS].state.match?.canUndo;
  }

  /** Whether `redo()` would do anything. */
  get canRedo(): boolean {
    return !this[CONTROLLERS].state.covered && !!this[CONTROLLERS].state.match?.canRedo;
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this[CONTROLLERS].form.internals.form;
  }

  /** What the form would send: the record as JSON. */
  get value(): string {
    return this[CONTROLLERS].form.value;
  }

  /** As on `<input>`. */
  get validity(): ValidityState {
    return this[CONTROLLERS].form.internals.validity;
  }

  /** As on `<input>`. */
  get validationMessage(): string {
    return this[CONTROLLERS].form.internals.validationMessage;
  }

  /** As on `<input>`. */
  checkValidity(): boolean {
    return this[CONTROLLERS].form.internals.checkValidity();
  }

  /** As on `<input>`. */
  reportValidity(): boolean {
    return this[CONTROLLERS].form.internals.reportValidity();
  }

  /** Plays a move. Returns `false` where the rules or the status forbid it, and throws on a malformed one. */
  move(move: T['move']): boolean {
    const { match, covered } = this[CONTROLLERS].state;
    return !covered && !!match?.play(move, 'script');
  }

  /** Takes back a move. Returns whether it did. */
  undo(): boolean {
    return this.canUndo && this[CONTROLLERS].state.match!.undo('script');
  }

  /** Plays again a move that was taken back. Returns whether it did. */
  redo(): boolean {
    return this.canRedo && this[CONTROLLERS].state.match!.redo('script');
  }

  /** Deals anew: the same deal where an attribute fixes it. */
  newGame(): void {
    this[CONTROLLERS].session.newGame('script');
  }

  /** Starts the same deal again. */
  restart(): void {
    this[CONTROLLERS].session.restart('script');
  }

  /** Starts the clock, as the start button does. */
  begin(): void {
    this[CONTROLLERS].session.whenIdle(() => this[CONTROLLERS].state.begin());
  }

  /** Stops the clock and hides the board, unless the game is timed. */
  pause(): void {
    this[CONTROLLERS].state.pause();
  }

  /** Ends a pause or a preview. */
  resume(): void {
    this[CONTROLLERS].state.resume();
  }

  /** Shows a good next move, and resolves to it or to `null`. */
  hint(): Promise<T['move'] | null> {
    return this[CONTROLLERS].hints.hint();
  }

  /** Plays to the end, until the player or a script interrupts. Resolves then. */
  solve(): Promise<void> {
    return this[CONTROLLERS].hints.solve();
  }

  /** The game as a record, or `null` before the first deal. */
  save(): RecordOf<T> | null {
    const { match } = this[CONTROLLERS].state;
    return match ? toRecord(match) : null;
  }

  /** Takes up a record or its JSON. On a bad one it rejects, and the game in play stays. */
  async load(record: object | string): Promise<void> {
    this[CONTROLLERS].lazyLoading.wake();
    await this[CONTROLLERS].session.load(record);
    await this.ready;
  }

  /** Resolves to `{played, won, streak, longestStreak, best, average}`. Times are milliseconds of unassisted wins at the size in play, or `null`. */
  stats(): Promise<Statistics> {
    const { scores } = this[CONTROLLERS];
    scores.wake();
    return scores.statistics();
  }

  /** Drops this puzzle's saved game, until the next move. `{all: true}` erases all the tag's games, choices, scores and statistics. */
  forget(options?: { all?: boolean }): Promise<void> {
    return this[CONTROLLERS].forget(!!options?.all);
  }

  /** Resolves to a file of this tag's games, scores, statistics, choices and own pictures, for another device. */
  async exportGames(): Promise<Blob> {
    return (await this[CONTROLLERS].transfer.load()).exportGames();
  }

  /** Adds what is new in a file from `exportGames()`, and overwrites no progress. On a bad file it rejects, and nothing changes. */
  async importGames(file: Blob): Promise<void> {
    await (await this[CONTROLLERS].transfer.load()).importGames(file);
  }

  /** Where a part of the board is at rest, in viewport coordinates, or `null` where it is out of sight. */
  locate(what: number | string): DOMRect | null {
    return this[CONTROLLERS].display.locate(what) ?? null;
  }

  /** The board as a PNG, JPEG or WebP. A finished picture comes at its own resolution. */
  toBlob(type?: string): Promise<Blob> {
    return this[CONTROLLERS].toBlob(type);
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    this[CONTROLLERS].shadow.focusBoard(options);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const { settings, authorValues, form } = this[CONTROLLERS];
    const property = Object.keys(settings.table).find((one) => attributeName(one) === name);
    if (property) authorValues.set(property, value);
    else if (name === 'required') form.validate();
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  override connectedCallback(): void {
    adoptEarlyProperties(this);
    super.connectedCallback();
  }

  /** @internal */
  formAssociatedCallback(form: HTMLFormElement | null): void {
    this[CONTROLLERS].form.join(form);
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this[CONTROLLERS].state.disabled = disabled;
    this[CONTROLLERS].display.cancelGestures();
    this[CONTROLLERS].panels.close(false);
    this.requestUpdate();
  }

  /** @internal */
  formResetCallback(): void {
    this.restart();
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const wait = this[CONTROLLERS].shadow.renderAfter - performance.now();
    return wait > 0
      ? new Promise((done) => setTimeout(done, wait)).then(() => super.scheduleUpdate())
      : super.scheduleUpdate();
  }

  /** @internal */
  protected override render(): unknown {
    return this[CONTROLLERS].render();
  }
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It merges only with the same parameters.
export interface PuzzleElement<T extends PuzzleTypes> extends PropertiesOf<typeof SHARED_ATTRIBUTES> {}

/** A puzzle whose whole solution can be known in advance. */
export abstract class SolvableElement<T extends PuzzleTypes> extends PuzzleElement<T> {
  /** Resolves to `{moves, optimal}` for the present state, and plays nothing. `null` if the game changes first. */
  solution(): Promise<Solution<T['move']> | null> {
    return this[CONTROLLERS].hints.solution();
  }
}
