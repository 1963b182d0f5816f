import type { Offered } from '../../core/session/choose-save.js';
import { dayAt } from '../../core/util/days.js';
import type { Status } from '../../core/game/game.js';
import type { Match } from '../../core/game/match.js';
import { DAILY, type PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session/session.js';
import type { Settings } from '../../core/attributes/settings.js';
import { type GalleryEntry, type PuzzleConfig, choiceOf, pictureOf } from '../../core/session/config.js';
import type { SharedValues } from '../element/attributes.js';
import type { Host, OnNewMatch } from '../host.js';
import { publicationOf } from '../online/publication.js';
import type { Picture } from '../pictures/decode.js';

/** For so long after the end, taps and keys that were meant for the board start nothing new. */
const STRAY_INPUT_MS = 800;

/** These would wipe or hold up everybody's table. */
const NOT_IN_A_ROOM = 'undo redo pause restart arrange solve difficulty image gallery archive'.split(' ');

interface Deps<T extends PuzzleTypes> {
  readonly settings: Pick<Settings, 'values' | 'property'>;
  readonly session: () => Pick<Session<T, Picture>, 'match' | 'problem' | 'config'>;
  readonly onNewMatch: OnNewMatch<T>;
}

/** The game as the player meets it: what is on show, and whether it takes input. Most controllers read some of it. */
export class PlayState<T extends PuzzleTypes> {
  /** By the tag's own attribute or a fieldset's. */
  disabled = false;
  #previewing = false;
  #inspecting = false;
  #endedTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly deps: Deps<T>,
  ) {
    const endPreview = (): void => void (this.#previewing = false);
    const settle = (): void => {
      clearTimeout(this.#endedTimer);
      this.#endedTimer = undefined;
      host.requestUpdate();
    };
    const ended = (): void => {
      endPreview();
      settle();
      this.#endedTimer = setTimeout(settle, STRAY_INPUT_MS);
    };
    deps.onNewMatch(({ match, signal }) => {
      this.#inspecting = false;
      endPreview();
      settle();
      match.subscribe({ ended, paused: (paused) => paused || endPreview() }, signal);
    });
  }

  get match(): Match<T> | undefined {
    return this.deps.session().match;
  }

  get picture(): Picture | undefined {
    return this.config && pictureOf(this.config);
  }

  get config(): PuzzleConfig<T, Picture> | undefined {
    return this.deps.session().config;
  }

  /** The gallery's picture, while that is on show. */
  get entry(): GalleryEntry | undefined {
    return this.config?.ownPicture ? undefined : this.config?.entry;
  }

  /** The pictures that the player may pick from. A series has none, as its day does the picking. */
  get gallery(): readonly GalleryEntry[] | undefined {
    return this.config?.date ? undefined : this.config?.gallery;
  }

  /** The number of the gallery's picture, from 1. */
  get pick(): number | undefined {
    const { gallery, entry } = this.config ?? {};
    return (entry && gallery!.findIndex(({ id }) => id === entry.id) + 1) || undefined;
  }

  /** A series goes by its own name, and a gallery by its picture's. */
  get heading(): string | undefined {
    const [own, pictures] = [this.values.heading, this.entry?.heading];
    return this.config?.date ? (own ?? pictures) : (pictures ?? own);
  }

  get caption(): string | undefined {
    return this.config?.ownPicture ? undefined : (this.entry?.caption ?? this.values.caption);
  }

  /** By the server's clock, for a published puzzle. */
  get now(): number {
    return Date.now() + (publicationOf(this.host)?.clockOffset ?? 0);
  }

  get today(): string {
    return dayAt(this.now, this.values.timeZone);
  }

  /** Whether the game is of an earlier day than the one that the tag would deal now. */
  get isPastDay(): boolean {
    const { config } = this;
    return !!config?.date && !config.rules.date && config.date < this.today;
  }

  get choices(): readonly string[] | undefined {
    return this.config?.rules.choices as string[] | undefined;
  }

  get choice(): string | undefined {
    return this.config && choiceOf(this.config);
  }

  /** Whether the game has ended so lately that input may still be meant for the board. */
  get justEnded(): boolean {
    return this.#endedTimer !== undefined && !!this.match?.ending;
  }

  /** The attributes, with the player's choices. */
  get values(): T['values'] & SharedValues {
    return this.deps.settings.values as T['values'] & SharedValues;
  }

  get status(): Status {
    return this.match?.status ?? (this.deps.session().problem ? 'error' : 'loading');
  }

  /** The author's description, while the picture is the author's. */
  get alt(): string | undefined {
    return this.config?.ownPicture ? undefined : (this.entry?.alt ?? this.values.alt);
  }

  /** Whether the game waits behind its start button. */
  get covered(): boolean {
    return this.values.start === 'button' && this.status === 'ready' && !this.match?.sandbox && !this.#inspecting;
  }

  /** Whether the goal is on show in place of the board. */
  get previewing(): boolean {
    return this.#previewing;
  }

  get boardHidden(): boolean {
    return this.covered || this.status === 'paused' || this.#previewing;
  }

  get takesInput(): boolean {
    return !!this.match && !this.disabled && !this.boardHidden;
  }

  get offered(): Offered {
    const { controls } = this.values;
    return {
      newGame: controls.includes('new') || controls.includes('restart'),
      sizes: controls.includes('difficulty'),
    };
  }

  offers(control: string): boolean {
    const { controls, seed } = this.values;
    // It is a default only for a series.
    const isSeries = seed === DAILY || !!this.config?.date;
    const unasked =
      control === 'stats' && !isSeries && !/\b(stats|all)\b/i.test(String(this.deps.settings.property('controls')));
    const { shared, completed } = this.match ?? {};
    const withheld = shared && (NOT_IN_A_ROOM.includes(control) || (control === 'new' && !completed));
    return controls.includes(control) && !unasked && !withheld;
  }

  /** Starts the clock. On the start screen of a cube with `inspection`, it starts the inspection instead. */
  begin(): void {
    const { match } = this;
    this.#inspecting = this.covered && !!match?.deal.options.inspection && !match.moves;
    if (this.#inspecting) this.host.requestUpdate();
    else match?.begin();
  }

  pause(): void {
    if (!this.covered) this.match?.setPaused(true);
  }

  preview(): void {
    if (!this.match || this.match.ending || this.covered) return;
    this.#previewing = true;
    this.pause();
    this.host.requestUpdate();
  }

  /** Ends a pause or a preview. */
  resume(): void {
    const paused = this.status === 'paused';
    this.#previewing = false;
    this.match?.setPaused(false);
    // A pause that came back with its game must not lead to a second cover.
    if (paused && this.covered) this.match?.begin();
    this.host.requestUpdate();
  }
}
