import type { LitElement } from 'lit';
import { type Problem, problemOf } from '../core/errors.js';
import type { Actor, Status } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { PuzzleTypes } from '../core/puzzle.js';
import { type Origin, Session } from '../core/session.js';
import { type AttributeTable, Settings } from '../core/settings.js';
import type { SharedValues } from './attributes.js';
import { fire } from './events.js';
import { FormField } from './form.js';
import { Fullscreen } from './fullscreen.js';
import { Helper } from './helper.js';
import { listenToKeys } from './keyboard.js';
import type { Picture } from './pictures/decode.js';
import type { Pictures } from './pictures/pictures.js';
import { Presence } from './presence.js';
import { Reporter } from './reporter.js';
import { linkedRecord } from './share-link.js';
import { Sound } from './sound.js';
import { Surface } from './stage/surface.js';
import { Keeper } from './storage/keeper.js';
import { ScoreBook } from './storage/score-book.js';
import { Translator, watchLanguage } from './text/translator.js';
import type { Control } from './ui/controls.js';
import { Panels } from './ui/panels.js';
import type { PuzzleDefinition } from './view.js';

/** The inside of one tag. It joins the session to the controllers, which reach each other through it. */
export class Runtime<T extends PuzzleTypes> {
  readonly settings: Settings;
  readonly session: Session<T, Picture>;
  readonly presence: Presence;
  readonly translator: Translator;
  readonly text: Translator['text'];
  readonly form: FormField<T>;
  readonly fullscreen: Fullscreen;
  readonly pictures?: Pictures<T>;
  readonly keeper: Keeper<T> = new Keeper(this);
  readonly scores: ScoreBook<T> = new ScoreBook(this);
  readonly helper: Helper<T> = new Helper(this);
  readonly sound: Sound<T> = new Sound(this);
  readonly panels: Panels<T> = new Panels(this);
  readonly reporter: Reporter<T> = new Reporter(this);
  surface?: Surface<T>;
  /** A complaint on show, until it is closed or the next deal. */
  notice?: Problem;
  progress?: number;
  #announcement: string | (() => string) = '';
  readonly #given = new Map<string, unknown>();
  readonly #implied = new Map<string, unknown>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    readonly element: LitElement,
    readonly definition: PuzzleDefinition<T>,
    attributes: AttributeTable,
    /** Renders a pending update at once. */
    readonly renderNow: () => void,
  ) {
    this.settings = new Settings(attributes);
    this.translator = new Translator(definition);
    this.text = this.translator.text;
    this.form = new FormField(this);
    this.fullscreen = new Fullscreen(element, () => this.find('.frame'));
    this.pictures = definition.pictures && new definition.pictures(this);
    this.presence = new Presence(element, {
      connect: (signal) => this.#connect(signal),
      dispose: () => this.#dispose(),
      isLazy: () => this.values.loading === 'lazy',
    });
    this.session = new Session(definition, this.settings, {
      // The language comes first, as a message about the picture would be in it.
      wanted: this.presence.wanted.then(async () => void (await Promise.all(this.#pending))),
      loadPicture: (source, signal) => this.pictures!.load(source, signal),
      savedGame: () => this.keeper.recall(),
      setAside: (problem) => this.keeper.setAside(problem),
      linkedDeal: () => this.keeper.home.link && linkedRecord(this.keeper.home.link),
      dealt: (match, origin, by) => this.#dealt(match, origin, by),
      failed: (problem) => this.failed(problem),
      settled: () => this.#refresh(),
    });
  }

  get match(): Match<T> | undefined {
    return this.session.match;
  }

  get values(): T['values'] & SharedValues {
    return this.settings.values as T['values'] & SharedValues;
  }

  get status(): Status {
    return this.match?.status ?? (this.session.problem ? 'error' : 'loading');
  }

  /** The author's description, while the picture is the author's. */
  get alt(): string | undefined {
    return this.session.ownPicture ? undefined : this.values.alt;
  }

  /** Whether the game waits behind its start button. */
  get covered(): boolean {
    return this.values.start === 'button' && this.status === 'ready' && !this.match?.sequence;
  }

  get boardHidden(): boolean {
    return this.covered || this.status === 'paused' || !!this.pictures?.previewing;
  }

  get takesInput(): boolean {
    return !!this.match && !this.form.disabled && !this.boardHidden;
  }

  find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
    return this.element.shadowRoot?.querySelector(selector) as Found;
  }

  offers(control: string): boolean {
    return this.values.controls.includes(control);
  }

  /** Resolves once all that has been asked for is in effect. */
  async ready(): Promise<void> {
    const { session, element } = this;
    let view: unknown;
    do {
      await session.queue.idle();
      await Promise.all([...this.#pending, (view = this.surface?.view?.ready)]);
      this.renderNow();
    } while (session.queue.busy || this.#pending.size || view !== this.surface?.view?.ready);
    if (element.isConnected) this.surface?.layout(false);
  }

  /** Holds `ready` back for `work`, which must not reject. */
  waitFor(work: Promise<unknown>): void {
    const pending = work.finally(() => this.#pending.delete(pending));
    this.#pending.add(pending);
  }

  /** Takes the author's value of an attribute or property. */
  set(name: string, value: unknown): void {
    this.#given.set(name, value);
    const blank = value == null || (typeof value === 'string' && !value.trim());
    const persist = this.settings.authored('persist');
    this.session.set(name, blank ? (this.#implied.get(name) ?? value) : value);
    if (name === 'loading') this.presence.check();
    if (name === 'persist' && this.match && persist !== this.values.persist) {
      if (this.status === 'ready' && !this.match.moves) this.session.lookAgain();
      this.waitFor(this.scores.follow(this.match));
    }
    this.element.requestUpdate();
  }

  /** Takes a value from the tag's content, for use while the author gives none. */
  imply(name: string, value: unknown): void {
    this.#implied.set(name, value);
    this.set(name, this.#given.get(name));
  }

  choose(name: string, value: unknown): void {
    this.settings.choose(name, value);
    this.#refresh();
  }

  /** Notes that the player has touched the board or pressed one of its keys. Returns whether it takes input. */
  takeInput(focus = false): boolean {
    if (!this.takesInput) return false;
    if (focus) this.focus({ preventScroll: true, focusVisible: false });
    if (this.helper.solving) this.helper.stop();
    this.sound.playerActed();
    this.element.requestUpdate();
    return true;
  }

  use(control: Pick<Control, 'run'>): void {
    this.sound.playerActed();
    control.run();
    this.element.requestUpdate();
  }

  resume(): void {
    if (this.pictures) this.pictures.previewing = false;
    this.match?.setPaused(false);
    this.element.requestUpdate();
  }

  /** Drops whatever the player or the solver is in the middle of. */
  interrupt(): void {
    this.helper.stop();
    this.surface?.pointers.cancel();
    if (this.pictures && this.status !== 'paused') this.pictures.previewing = false;
  }

  focus(options?: FocusOptions): void {
    this.renderNow();
    this.find('.board')?.focus(options);
  }

  /** `compose` is called only for the last of a burst. */
  announce(compose: () => string): void {
    this.#announcement = compose;
    this.element.requestUpdate();
  }

  get announcement(): string {
    if (typeof this.#announcement === 'function') this.#announcement = this.#announcement();
    return this.#announcement;
  }

  showProgress(fraction?: number): void {
    if (Object.is(fraction, this.progress)) return;
    this.progress = fraction;
    this.element.requestUpdate();
  }

  /** Tells the page, and with `show` the player too. A problem with the author's rules is on show anyway. */
  failed(problem: Problem, show = false): void {
    const { code, message } = problem;
    if (show) this.notice = { code, message };
    this.reporter.changed();
    fire(this.element, 'puzzle-error', { code, message });
  }

  #connect(signal: AbortSignal): void {
    const { element } = this;
    const followVisibility = (): void => {
      if (this.match) this.match.unseen = document.hidden || !element.isConnected;
    };
    const followLanguage = (): void => {
      const failed = (error: unknown) => this.failed(problemOf(error, 'load'));
      this.waitFor(this.translator.follow(element).then(() => this.#refresh(), failed));
    };
    document.addEventListener('visibilitychange', followVisibility, { signal });
    // Another tab may have entered a win meanwhile.
    document.addEventListener('visibilitychange', () => document.hidden || this.scores.changed(), { signal });
    element.addEventListener('fullscreenchange', () => element.requestUpdate(), { signal });
    signal.addEventListener('abort', () => {
      followVisibility();
      this.surface?.pointers.cancel();
      this.fullscreen.leavePopover();
      // Unless it is only being moved.
      queueMicrotask(() => element.isConnected || this.helper.stop());
    });
    watchLanguage(followLanguage, signal);
    listenToKeys(this, signal);
    this.keeper.connect(signal);
    this.panels.connect(signal);
    this.pictures?.connect(signal);
    followLanguage();
    followVisibility();
    this.reporter.changed();
    if (this.match && !this.surface?.view) this.#show('restored');
  }

  #dispose(): void {
    this.helper.stop();
    this.helper.runner.release();
    this.sound.release();
    this.surface?.destroy();
    this.surface = undefined;
    this.element.requestUpdate();
  }

  #show(origin: Origin): void {
    if (!this.element.isConnected) return this.#dispose();
    this.element.requestUpdate();
    this.renderNow();
    (this.surface ??= new Surface(this)).show(origin);
  }

  #dealt(match: Match<T>, origin: Origin, by: Actor): void {
    this.notice = undefined;
    this.#announcement = '';
    this.interrupt();
    this.panels.dropQuestion();
    this.helper.follow(match);
    this.keeper.follow(match, origin);
    this.waitFor(this.scores.follow(match));
    match.unseen = document.hidden || !this.element.isConnected;
    match.listener = this.reporter.listenerFor(match);
    this.#show(origin);
    this.reporter.dealt(match, origin, by);
  }

  #refresh(): void {
    this.reporter.changed();
    if (this.element.isConnected) this.surface?.layout();
  }
}
