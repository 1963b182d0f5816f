import type { Problem } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import type { Host, OnNewMatch } from '../host.js';

/** Tells the page of a problem, and with `show` the player too. */
export type Fail = (problem: Problem, show?: boolean) => void;

interface Needs<T extends GameTypes> {
  readonly onNewMatch: OnNewMatch<T>;
  readonly tellPage: (problem: Problem) => void;
}

/** The complaint on show, until it is closed or the next deal. A problem with the author's rules is on show anyway. */
export class Notices<T extends GameTypes> {
  shown?: Problem;
  #outlastsDeal = false;

  constructor(
    private readonly host: Host,
    private readonly needs: Needs<T>,
  ) {
    needs.onNewMatch(() => {
      if (!this.#outlastsDeal) this.dismiss();
      this.#outlastsDeal = false;
    });
  }

  readonly fail: Fail = ({ code, message, forPlayer }, show = false) => {
    if (show) this.shown = { code, message, forPlayer };
    // A link, a save or a room that won't open is told of just before the deal that takes its place.
    if (show) this.#outlastsDeal = code === 'record' || code === 'server';
    // The reader gets plainer words, so this is where an author without a script finds the cause.
    console.warn(`<${this.host.localName}> ${message}`);
    this.host.requestUpdate();
    this.needs.tellPage({ code, message });
  };

  dismiss(): void {
    this.shown = undefined;
    this.host.requestUpdate();
  }
}
