import type { Status } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { Session } from '../../core/session.js';
import type { Settings } from '../../core/settings.js';
import type { SharedValues } from '../attributes.js';
import type { Host, OnNewMatch } from '../host.js';
import type { Picture } from '../pictures/decode.js';

interface Needs<T extends PuzzleTypes> {
  readonly settings: Pick<Settings, 'values'>;
  readonly session: Pick<Session<T, Picture>, 'match' | 'problem' | 'picture' | 'ownPicture'>;
  readonly onNewMatch: OnNewMatch<T>;
}

/** The game as the player meets it: what is on show, and whether it takes input. Most controllers read some of it. */
export class PlayState<T extends PuzzleTypes> {
  /** By the tag's own attribute or a fieldset's. */
  disabled = false;
  #previewing = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    const endPreview = (): void => void (this.#previewing = false);
    needs.onNewMatch(({ match, signal }) => {
      endPreview();
      match.subscribe({ ended: endPreview, paused: (paused) => paused || endPreview() }, signal);
    });
  }

  get match(): Match<T> | undefined {
    return this.needs.session.match;
  }

  get picture(): Picture | undefined {
    return this.needs.session.picture;
  }

  /** The attributes, with the player's choices. */
  get values(): T['values'] & SharedValues {
    return this.needs.settings.values as T['values'] & SharedValues;
  }

  get status(): Status {
    return this.match?.status ?? (this.needs.session.problem ? 'error' : 'loading');
  }

  /** The author's description, while the picture is the author's. */
  get alt(): string | undefined {
    return this.needs.session.ownPicture ? undefined : this.values.alt;
  }

  /** Whether the game waits behind its start button. */
  get covered(): boolean {
    return this.values.start === 'button' && this.status === 'ready' && !this.match?.sandbox;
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

  offers(control: string): boolean {
    return this.values.controls.includes(control);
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
    this.#previewing = false;
    this.match?.setPaused(false);
    this.host.requestUpdate();
  }
}
