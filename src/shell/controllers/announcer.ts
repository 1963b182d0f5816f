import type { ReactiveControllerHost } from 'lit';
import type { Change, Match } from '../../core/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { OnNewMatch } from '../host.js';
import type { Translator } from '../text/translator.js';
import type { View } from '../view.js';

interface Needs<T extends PuzzleTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly text: Translator['text'];
  readonly view: () => Pick<View<T>, 'describe'> | undefined;
  readonly describeEnding: (match: Match<T>) => string;
}

/** What screen readers are told. */
export class Announcer<T extends PuzzleTypes> {
  /** Steps come in bursts, so the words are put together only for the last. */
  #latest?: string | (() => string);
  #told = '';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly needs: Needs<T>,
  ) {
    const { text, describeEnding } = needs;
    needs.onNewMatch(({ match, by, signal }) => {
      this.announce(by === 'player' ? text('dealt') : '');
      match.subscribe(
        {
          stepped: (change) => this.#tellStep(match, change),
          paused: (paused) => paused && this.announce(text('paused')),
          ended: () => this.announce(() => describeEnding(match)),
        },
        signal,
      );
    });
  }

  get announcement(): string {
    const words = typeof this.#latest === 'function' ? this.#latest() : this.#latest;
    // Only a change is spoken, and the same refusal twice is news both times.
    if (words !== undefined) this.#told = words && words === this.#told ? `${words}\u00a0` : words;
    this.#latest = undefined;
    return this.#told;
  }

  readonly announce = (words: string | (() => string)): void => {
    this.#latest = words;
    this.host.requestUpdate();
  };

  #tellStep(match: Match<T>, { kind, step, by }: Change<T>): void {
    const { text } = this.needs;
    const view = this.needs.view();
    if (step.automatic || by === 'peer' || !view) return;
    this.announce(() => {
      const what = kind === 'undo' ? text('undone') : view.describe(step);
      return match.sandbox ? what : `${what} ${text('moveCount', { count: match.moves })}`;
    });
  }
}
